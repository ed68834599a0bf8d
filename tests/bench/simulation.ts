/** How many times faster than real time each game's rules run. */

import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { runReplay } from '@/lib/engine/replay';
import { GAME_IDS, loadGame } from '@/lib/games';
import { shippedLevels } from '@/tests/support/shipped';

const MILLISECONDS_A_LEVEL = 1000;

function timesRealTime(game, { course, replay }) {
  const began = performance.now();
  let ticks = 0;
  while (performance.now() - began < MILLISECONDS_A_LEVEL) {
    ticks += runReplay(game, course, replay).ticks;
  }
  return ticks / TICKS_PER_SECOND / ((performance.now() - began) / 1000);
}

for (const id of GAME_IDS) {
  const game = await loadGame(id);
  const levels = await shippedLevels(id);
  // One pass first fills the charts' caches, as a server's first few runs do.
  for (const { course, replay } of levels) runReplay(game, course, replay);
  const [slowest] = levels
    .map((level) => ({ id: level.id, speed: timesRealTime(game, level) }))
    .sort((a, b) => a.speed - b.speed);
  const speed = Math.round(slowest.speed).toLocaleString('en');
  console.log(`${id}: ${speed} times real time on its slowest level, ${slowest.id}`);
}
