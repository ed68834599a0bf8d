import { is } from '@/lib/engine/behaviour';
import { centreX } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Game, Guide } from '@/lib/engine/game';
import { IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { FIRE } from '../buttons';
import { cannon } from '../entities/cannon';
import { mothership } from '../entities/mothership';
import { saucer } from '../entities/saucer';
import type { Level } from '../format/level';
import { CANNON, SAUCER, SHOT } from '../tuning';
import type { InvadersWorld } from '../world';

/** An endless game cannot be won, so its solution clears this many waves and then loses. */
const PROOF_WAVES = 3;

const TICKS_A_HIT = 60;
const TICKS_A_WAVE = 10_000;
const TICKS_A_LIFE = 2000;
const TICKS_A_POINT = 1;
/** Offsets most of each tick's cost, because the horde sets the pace and surviving is progress. */
const PATIENCE = 0.45;
/** Each miss lowers a level's bonus. */
const TICKS_A_MISS = 45;
/** How far the saucer flies while a shot climbs to it. */
const SAUCER_LEAD = ((CANNON.y - SAUCER.y) / SHOT.speed) * (SAUCER.speed / 3);

const isProved = ({ level, wave }: InvadersWorld): boolean => level.endless && wave > PROOF_WAVES;

function hitsLeft({ invaders, mothership: ship }: InvadersWorld): number {
  const shells = invaders.filter((invader) => is(invader, 'shelled')).length;
  return invaders.length + shells + (ship ? mothership.context(ship).hull : 0);
}

function gapToTarget(world: InvadersWorld): number {
  const { saucer: ship } = world;
  if (ship && saucer.is(ship, 'flying')) {
    return Math.abs(centreX(ship) + ship.heading * SAUCER_LEAD - centreX(world.cannon));
  }
  const target = world.invaders[0] ?? world.mothership;
  return target ? Math.abs(centreX(target) - centreX(world.cannon)) : 0;
}

export function guideFor(
  game: Game<Level, InvadersWorld>,
  course: Course<Level>,
): Guide<InvadersWorld> {
  /** The world once the shot in the air has struck, so that good aim is credited at once. */
  function afterShot(world: InvadersWorld): InvadersWorld {
    const later = { ...game.copy(world), setup: { ...world.setup, invincible: true } };
    while (later.outcome === 'playing' && later.shots.some(({ kind }) => kind === 'shot')) {
      advance(game, later, IDLE);
    }
    return later;
  }

  return {
    moves: () => [IDLE, LEFT, RIGHT].flatMap((way) => [way, way | FIRE]),
    estimate(world) {
      const { lives } = cannon.context(world.cannon);
      const waiting = -world.tick * PATIENCE;
      if (isProved(world)) return lives * TICKS_A_HIT + 2 * waiting - PROOF_WAVES * TICKS_A_WAVE;
      if (lives === 0) return Infinity;
      const later = afterShot(world);
      const waves = (world.level.endless ? PROOF_WAVES : course.levels.length) - later.wave;
      const work = waves * TICKS_A_WAVE + hitsLeft(later) * TICKS_A_HIT + gapToTarget(later) / 4;
      const misses = later.tally ? later.shotsFired - later.hits : 0;
      const losses = (4 - lives) * TICKS_A_LIFE + misses * TICKS_A_MISS;
      return work + waiting + losses - later.score * TICKS_A_POINT;
    },
    key: ({ tick, cannon: body, score, shots, invaders }) =>
      `${tick} ${body.x} ${score} ${invaders.length} ${shots.map(({ x, y }) => x * 256 + y).join()}`,
    place: ({ tick, score }) => `${tick >> 4} ${score}`,
    isGoal: (world) => world.outcome === 'won' || (world.outcome === 'lost' && isProved(world)),
  };
}
