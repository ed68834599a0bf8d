/** How many times faster than real time each game's rules run, in CPU time. */

import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { percentile, whole } from './statistics';

/** A game's levels take turns, so that a slow spell of the machine does not fall on one of them alone. */
const ROUNDS = 7;
const SECONDS_A_TURN = 0.04;

const root = path.resolve(import.meta.dirname, '../..');

/**
 * The rules, bundled as `lib/cli/bundle.ts` does for the server. Under tsx they run slower, because
 * it gives a name to each closure whenever one is made.
 */
async function bundledRules() {
  // Inside the project, where the bundle finds its packages.
  const cache = path.join(root, 'node_modules/.cache');
  await mkdir(cache, { recursive: true });
  const outdir = await mkdtemp(path.join(cache, 'simulation-'));
  const outfile = path.join(outdir, 'rules.mjs');
  const contents = `
    export { runReplay } from '@/lib/engine/replay';
    export { GAME_IDS, loadGame } from '@/lib/games';
    export { shippedLevels } from '@/tests/support/shipped';`;
  await build({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    entryNames: 'rules',
    outExtension: { '.js': '.mjs' },
    outdir,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  try {
    const { runReplay, GAME_IDS, loadGame, shippedLevels } = await import(
      pathToFileURL(outfile).href
    );
    const games = [];
    for (const id of GAME_IDS) {
      games.push({ id, game: await loadGame(id), levels: await shippedLevels(id) });
    }
    return { runReplay, games };
  } finally {
    await rm(outdir, { recursive: true });
  }
}

const { runReplay, games } = await bundledRules();

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timesRealTime(game, { course, replay }) {
  const began = cpuSeconds();
  let ticks = 0;
  while (cpuSeconds() - began < SECONDS_A_TURN) ticks += runReplay(game, course, replay).ticks;
  return ticks / TICKS_PER_SECOND / (cpuSeconds() - began);
}

// As on a server, the charts' caches are full and the shared code has met every game.
for (const { game, levels } of games) {
  for (const { course, replay } of levels) runReplay(game, course, replay);
}

for (const { id, game, levels } of games) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    levels.map((level) => timesRealTime(game, level)),
  );
  const medians = levels.map((_, index) =>
    percentile(
      rounds.map((round) => round[index]),
      0.5,
    ),
  );
  const least = Math.min(...medians);
  const slowest = levels[medians.indexOf(least)];
  const usual = whole(percentile(medians, 0.5));
  console.log(
    `${id}: ${whole(least)} times real time on its slowest level, ${slowest.id}, and ${usual} on its median level`,
  );
}
