import { readCourse } from '@/lib/engine/course';
import { openReplay } from '@/lib/engine/replay';
import { play, resultOf } from '@/lib/engine/run';
import { loadGame } from '@/lib/games';

/** How each replay ends, down to the player's place and the dice. It runs in Node and in browsers. */
export async function replayAll(replays) {
  const ends = [];
  for (const replay of replays) {
    const game = await loadGame(replay.game);
    const { world, holds } = openReplay(game, readCourse(game, replay.files), replay);
    play(game, world, holds);
    ends.push({
      level: replay.level,
      ...resultOf(game, world),
      ...game.status(world),
      dice: world.random,
    });
  }
  return ends;
}
