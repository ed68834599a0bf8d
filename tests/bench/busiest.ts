import { rankedSeed } from '@/lib/engine/course';
import { eachTick } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { loadGame } from '@/lib/games';
import { shippedLevels } from '@/tests/support/shipped';

/** Of a game's levels whose stored run lasts `ticks`, the one with most entities on average in those. */
export async function busiestLevel(id: string, ticks: number, accepts = (terms) => Boolean(terms)) {
  const game = await loadGame(id);
  const levels = (await shippedLevels(id))
    .filter(({ course }) => !course.campaign && accepts(game.terms(course)))
    .map((level) => {
      const world = game.start(level.course, { seed: rankedSeed(level.course) });
      let work = 0;
      for (const input of eachTick(level.holds)) {
        advance(game, world, input);
        if (world.tick <= ticks) work += game.population(world);
      }
      return { ...level, ticks: world.tick, entities: work / ticks };
    });
  return levels.filter((level) => level.ticks >= ticks).sort((a, b) => b.entities - a.entities)[0];
}
