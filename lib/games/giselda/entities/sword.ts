/** The shape of a swing. */

import { is, ticksInState } from '@/lib/engine/behaviour';
import { centreX, centreY, type Box } from '@/lib/engine/collision';
import { CELL, type Direction } from '../level/space';
import type { GiseldaWorld } from '../world';

/** The blade at each eighth of a turn, clockwise from the right: its step, first cell and length. */
const RAYS = [
  { x: 1, y: 0, from: 3, length: 5 },
  { x: 1, y: 1, from: 2, length: 3 },
  { x: 0, y: 1, from: 2, length: 4 },
  { x: -1, y: 1, from: 2, length: 3 },
  { x: -1, y: 0, from: 3, length: 5 },
  { x: -1, y: -1, from: 2, length: 3 },
  { x: 0, y: -1, from: 2, length: 4 },
  { x: 1, y: -1, from: 2, length: 3 },
] as const;

const STRAIGHT_AHEAD: Readonly<Record<Direction, number>> = { right: 0, down: 2, left: 4, up: 6 };

/** How many eighths of a turn from straight ahead the blade is, on each tick of the two states. */
const RAISING = [-2, -2, -1, -1, -1];
const SLASHING = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2];

export interface Blade {
  /** From 0 to 7, clockwise from the right. */
  readonly angle: number;
  /** From the hilt to the tip, or to the first wall. */
  readonly cells: readonly Box[];
}

/** How far through its arc the sword is, from -2 to 2, or null while it is not swung. */
export function swingOf({ hero, tick }: GiseldaWorld): number | null {
  if (!is(hero, 'swinging')) return null;
  return (is(hero, 'raising') ? RAISING : SLASHING)[ticksInState(hero, tick)] ?? null;
}

export function bladeAt({ hero, ground }: GiseldaWorld, swing: number): Blade {
  // To the left the arc is mirrored, so that it comes down from overhead on both sides.
  const turn = hero.facing === 'left' ? -swing : swing;
  const angle = (STRAIGHT_AHEAD[hero.facing] + turn + RAYS.length) % RAYS.length;
  const ray = RAYS[angle] ?? RAYS[0];
  const cells: Box[] = [];
  for (let reach = ray.from; reach < ray.from + ray.length; reach++) {
    const x = centreX(hero) + ray.x * reach * CELL;
    const y = centreY(hero) + ray.y * reach * CELL;
    if (ground.weapon.has(Math.floor(x / CELL), Math.floor(y / CELL))) break;
    cells.push({ x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL });
  }
  return { angle, cells };
}
