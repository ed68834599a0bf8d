import { afterEach, expect, it, vi } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { firstTicks, formatInputs } from '@/lib/engine/input';
import { loadGame } from '@/lib/games';
import { RunController } from '@/lib/play/run-controller';
import { playInSlices } from '@/lib/play/slices';
import { shippedLevels } from '@/tests/support/shipped';
import { fingerprint } from '@/tests/support/worlds';

afterEach(() => vi.restoreAllMocks());

const game = await loadGame('pizza');
const [{ course, holds }] = await shippedLevels('pizza');
const start = () => game.start(course, { seed: rankedSeed(course), invincible: false });

it('lets a timer fire in the middle of a run that takes long to play', async () => {
  const world = start();
  vi.spyOn(performance, 'now').mockImplementation(() => world.tick);
  const seenAt = new Promise((resolve) => setTimeout(() => resolve(world.tick)));
  await playInSlices(game, world, holds);
  expect([await seenAt, world.outcome]).toEqual([60, 'won']);
});

it('a run goes on from a world that was reached in slices as from its inputs, time after time', async () => {
  const saved = firstTicks(holds, 300);
  const progress = { inputs: formatInputs(saved, game.buttons), ticks: 300 };
  const reached = await playInSlices(game, start(), saved);
  const [first, second, replayed] = [reached, reached, undefined].map((world) => {
    const run = new RunController(game, course);
    run.start({ course, progress, reached: world });
    for (let tick = 0; tick < 50; tick++) run.step(() => holds[1].input);
    return [fingerprint(run.store.getState().world), run.progress];
  });
  expect([first, second]).toEqual([replayed, replayed]);
});
