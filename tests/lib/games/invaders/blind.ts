/** Ways to play without looking: an opening, and then one pattern of keys for ever. */

import { rankedSeed } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';

/** The ticks that the cannon takes from the middle to a side. */
const TO_THE_SIDE = 98;
/** A sweep can dodge a boss for ever without hitting it. After this long with no points, it stops. */
const STALEMATE_TICKS = 3 * 60 * 60;

/**
 * Firing from spots `step` ticks' walk apart, and in sweeps whose lengths are twice that apart.
 * `withWeapon` adds each of them again, tapping the weapon button.
 */
export function blindPatterns(step, withWeapon) {
  const walks = Array.from({ length: TO_THE_SIDE / step }, (_, index) => (index + 1) * step);
  const patterns = [
    ['left', 'right'],
    ['right', 'left'],
  ].flatMap(([way, back]) =>
    walks.flatMap((ticks) => [
      { opening: `${way}+fire*${ticks}`, repeated: 'fire' },
      { opening: `${way}*${ticks}`, repeated: 'fire' },
      {
        opening: `${way}+fire*${ticks}`,
        repeated: `${back}+fire*${2 * ticks} ${way}+fire*${2 * ticks}`,
      },
      {
        opening: `${way}+fire*${2 * ticks}`,
        repeated: `${back}+fire*${2 * ticks} ${way}+fire*${2 * ticks}`,
      },
    ]),
  );
  const all = [{ opening: 'fire', repeated: 'fire' }, ...patterns];
  return withWeapon ? [...all, ...all.map((each) => ({ ...each, weapon: true }))] : all;
}

export function playBlind(course, { opening, repeated, weapon }) {
  const inputsOf = (text) => [...eachTick(parseInputs(text, invaders.buttons))];
  const [first, loop, [tap]] = [opening, repeated, 'weapon'].map(inputsOf);
  const world = invaders.start(course, { seed: rankedSeed(course) });
  let scoredAt = 0;
  while (world.outcome === 'playing' && world.tick - scoredAt < STALEMATE_TICKS) {
    const { tick, score } = world;
    const input = first[tick] ?? loop[(tick - first.length) % loop.length];
    advance(invaders, world, weapon && tick % 24 < 6 ? input | tap : input);
    if (world.score > score) scoredAt = tick;
  }
  return world;
}
