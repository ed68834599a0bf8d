/** Stands in for the generators, which take seconds and have tests of their own. */

import { afterEach, beforeEach, vi } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay, runReplay } from '@/lib/engine/replay';
import { GAME_IDS, loadGame } from '@/lib/games';
import { setGenerate } from '@/lib/server/cups/generation';
import { shippedLevels } from '@/tests/support/shipped';
import { personalInputs } from './device';
import { tinyMap } from './sandbox';

function proven(game, files, inputs) {
  const course = readCourse(game, files);
  const replay = { ...makeReplay(game, 'custom', course, rankedSeed(course), []), inputs };
  return { files, replay, result: runReplay(game, course, replay), tries: [], designs: 1 };
}

const FIRSTS = {};
for (const id of GAME_IDS) {
  const [{ files, replay }] = await shippedLevels(id);
  FIRSTS[id] = proven(await loadGame(id), files, replay.inputs);
}

/** A Pizza Rush level is a floor whose length follows from the seed and the difficulty. Each other game's is its first. */
async function quickLevel({ game, seed, difficulty }) {
  if (game !== 'pizza') return FIRSTS[game];
  const map = tinyMap(
    `Level ${seed} at ${difficulty}`,
    `${' '.repeat(14 + (seed % 4) + 4 * difficulty)}N`,
  );
  return proven(await loadGame(game), { 'made.txt': map }, personalInputs(99));
}

export function useQuickLevels() {
  const generate = vi.fn();
  beforeEach(() => setGenerate(generate.mockReset().mockImplementation(quickLevel)));
  afterEach(async () => {
    await globalThis.statecadeMaking;
    setGenerate(undefined);
  });
  return generate;
}

export const setClock = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });

/** A win of a generated Pizza Rush level, `wait` ticks slower than the best. It carries its level. */
export async function winOf(device, id, wait) {
  const game = await loadGame('pizza');
  const { files } = await device.get(`/api/shelf/pizza/${id}`);
  const course = readCourse(game, files);
  const inputs = `${'idle '.repeat(wait)}right*900`;
  return { ...makeReplay(game, id, course, rankedSeed(course), []), inputs, files };
}
