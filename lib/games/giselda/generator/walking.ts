/** Finding the way from tile to tile. */

import { sweep, touches } from '@/lib/engine/collision';
import { IDLE, type Input } from '@/lib/engine/input';
import type { GiseldaWorld } from '../world';
import type { Ground } from '../world/ground';
import { DIRECTIONS, WAYS } from '../level/space';
import { beside, boxOf, isInside, tileOf, TILES, type Tile } from './tiles';

/** In world units: half the shortest walk that hands can make, and half of one tick's. */
const NEAR_ENOUGH = 75;
const EXACT = 12;

const indexOf = ({ x, y }: Tile): number => y * TILES + x;

const isOpen = (ground: Ground, tile: Tile): boolean =>
  isInside(tile) && !touches(ground.hero, boxOf(tile));

const fields = new WeakMap<Ground, Map<number, Uint8Array>>();
const UNREACHED = 255;

/** How many steps each tile is from a goal. */
function stepsTo(ground: Ground, goal: Tile): Uint8Array {
  const known = fields.get(ground) ?? new Map<number, Uint8Array>();
  fields.set(ground, known);
  const steps = known.get(indexOf(goal)) ?? new Uint8Array(TILES * TILES).fill(UNREACHED);
  if (known.has(indexOf(goal))) return steps;
  known.set(indexOf(goal), steps);
  steps[indexOf(goal)] = 0;
  const queue = [goal];
  for (const tile of queue) {
    for (const next of DIRECTIONS.map((way) => beside(tile, way))) {
      if (steps[indexOf(next)] !== UNREACHED || !isOpen(ground, next)) continue;
      steps[indexOf(next)] = (steps[indexOf(tile)] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The button that lines the hero up with a tile on one axis, or none if he is in line. */
function lineUp({ hero, held, ground }: GiseldaWorld, tile: Tile, axis: 'x' | 'y'): Input {
  const short = boxOf(tile)[axis] - hero[axis];
  const ways = axis === 'x' ? [WAYS.left, WAYS.right] : [WAYS.up, WAYS.down];
  const button = ways[Number(short > 0)]?.button ?? IDLE;
  const isOnHisWay = held === button && sweep(ground.hero, hero, axis, Math.sign(short)) !== 0;
  return Math.abs(short) > (isOnHisWay ? EXACT : NEAR_ENOUGH) ? button : IDLE;
}

export function stepsBetween({ ground, hero }: GiseldaWorld, goal: Tile): number {
  return stepsTo(ground, goal)[indexOf(tileOf(hero))] ?? UNREACHED;
}

/** The button that takes the hero toward a tile, or none once he stands on it. */
export function walkTo(world: GiseldaWorld, goal: Tile): Input {
  const here = tileOf(world.hero);
  const steps = stepsTo(world.ground, goal);
  if (indexOf(here) === indexOf(goal)) return lineUp(world, here, 'x') || lineUp(world, here, 'y');
  // He keeps his direction where two are as good.
  const costOf = (way: (typeof DIRECTIONS)[number]): number =>
    2 * (steps[indexOf(beside(here, way))] ?? UNREACHED) - Number(way === world.hero.facing);
  const way = DIRECTIONS.reduce((best, each) => (costOf(each) < costOf(best) ? each : best));
  return lineUp(world, here, WAYS[way].axis === 'x' ? 'y' : 'x') || WAYS[way].button;
}
