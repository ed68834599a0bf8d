/** Ways to play without looking: an opening, and then one pattern of keys for ever. */

import type { Course } from '@/lib/engine/course';
import { eachTick, parseInputs, record, type Hold, type Input } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { invaders } from '..';
import { WEAPON } from '../buttons';
import type { Level } from '../format/level';
import type { InvadersWorld } from '../world';
import { startRaid } from './flights';

/** The ticks that the cannon takes from the middle to a side. */
const TO_THE_SIDE = 98;
/** A sweep can dodge a boss for ever without hitting it. After this long with no points, it stops. */
const STALEMATE_TICKS = 3 * 60 * 60;

/** Inputs are written as in a replay. */
export interface Pattern {
  readonly opening: string;
  readonly repeated: string;
  /** Whether the weapon button is tapped throughout. */
  readonly weapon?: boolean;
}

/**
 * Firing from spots `step` ticks' walk apart, and in sweeps whose lengths are twice that apart.
 * `withWeapon` adds each of them again, tapping the weapon button.
 */
export function blindPatterns(step: number, withWeapon: boolean): Pattern[] {
  const walks = Array.from({ length: TO_THE_SIDE / step }, (_, index) => (index + 1) * step);
  const patterns = [
    ['left', 'right'],
    ['right', 'left'],
  ].flatMap(([way, back]) =>
    walks.flatMap((ticks) => {
      const sweep = `${back}+fire*${2 * ticks} ${way}+fire*${2 * ticks}`;
      return [
        { opening: `${way}+fire*${ticks}`, repeated: 'fire' },
        { opening: `${way}*${ticks}`, repeated: 'fire' },
        { opening: `${way}+fire*${ticks}`, repeated: sweep },
        { opening: `${way}+fire*${2 * ticks}`, repeated: sweep },
      ];
    }),
  );
  const all = [{ opening: 'fire', repeated: 'fire' }, ...patterns];
  return withWeapon ? [...all, ...all.map((each) => ({ ...each, weapon: true }))] : all;
}

/** Plays a pattern on the ranked seed, and adds its inputs to `holds`. */
export function playBlind(
  course: Course<Level>,
  { opening, repeated, weapon }: Pattern,
  holds: Hold[] = [],
): InvadersWorld {
  const inputsOf = (text: string): Input[] => [...eachTick(parseInputs(text, invaders.buttons))];
  const [first, loop] = [inputsOf(opening), inputsOf(repeated)];
  const world = startRaid(course);
  let scoredAt = 0;
  while (world.outcome === 'playing' && world.tick - scoredAt < STALEMATE_TICKS) {
    const { tick, score } = world;
    const keys = first[tick] ?? (loop[(tick - first.length) % loop.length] as Input);
    const input = weapon && tick % 24 < 6 ? keys | WEAPON : keys;
    advance(invaders, world, input);
    record(holds, input);
    if (world.score > score) scoredAt = tick;
  }
  return world;
}
