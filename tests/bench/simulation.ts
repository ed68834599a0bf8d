/** How many times faster than real time each game's rules run, in CPU time. */

import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { whole } from './statistics';

/** Every level is timed briefly, and then the slowest few again for longer. */
const SECONDS = { brief: 0.1, long: 1 };
const FINALISTS = 5;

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

function timesRealTime(game, { course, replay }, seconds) {
  const began = cpuSeconds();
  let ticks = 0;
  while (cpuSeconds() - began < seconds) ticks += runReplay(game, course, replay).ticks;
  return ticks / TICKS_PER_SECOND / (cpuSeconds() - began);
}

const slowestFirst = (game, levels, seconds) =>
  levels
    .map((level) => ({ ...level, speed: timesRealTime(game, level, seconds) }))
    .sort((a, b) => a.speed - b.speed);

// As on a server, the charts' caches are full and the shared code has met every game.
for (const { game, levels } of games) {
  for (const { course, replay } of levels) runReplay(game, course, replay);
}

for (const { id, game, levels } of games) {
  const finalists = slowestFirst(game, levels, SECONDS.brief).slice(0, FINALISTS);
  const [slowest] = slowestFirst(game, finalists, SECONDS.long);
  console.log(`${id}: ${whole(slowest.speed)} times real time on its slowest level, ${slowest.id}`);
}
