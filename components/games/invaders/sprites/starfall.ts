import { noise } from '@/components/stage/ink';
import { pixelArt } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import { ticksInState } from '@/lib/engine/behaviour';
import { horde } from '@/lib/games/invaders/entities/horde';
import { BUNKER, CEILING, FIELD } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { INK } from '../art/ink';

const COUNT = 18;
/** Far to near. They are cold and dim, so that none passes for a bomb. */
const DEPTHS = [`${INK.slate}90`, `${INK.blue}80`, `${INK.steel}b0`].map((colour, depth) => ({
  pixelsATick: 0.15 * (depth + 1),
  dot: pixelArt({ o: colour }, ['o']),
  streak: pixelArt({ o: colour }, Array<string>(5 * (depth + 1)).fill('o')),
}));
/** How many times faster they fall once a wave is cleared. */
const RUSH = 12;
const TOP = CEILING + 15;

/** The near stars, which drift down the field, and streak past between waves. */
export function starSprites(world: InvadersWorld, clock: number): Sprite[] {
  const isRushing = horde.is(world.horde, 'cleared');
  const ticks = clock + (isRushing ? RUSH * ticksInState(world.horde, world.tick) : 0);
  const height = BUNKER.y - TOP;
  return DEPTHS.flatMap(({ pixelsATick, dot, streak }, depth) =>
    Array.from({ length: COUNT / DEPTHS.length }, (_, star) => ({
      id: `star${depth} ${star}`,
      entity: 'star',
      state: isRushing ? 'rushing' : 'drifting',
      art: isRushing ? streak : dot,
      x: Math.floor(((star + noise(star, depth + 20)) * FIELD.width * DEPTHS.length) / COUNT),
      y: TOP + Math.floor((noise(depth + 30, star) * height + ticks * pixelsATick) % height),
      abrupt: true,
    })),
  );
}
