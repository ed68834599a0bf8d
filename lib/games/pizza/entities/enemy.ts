import { is, send } from '@/lib/engine/behaviour';
import { centreX, centreY, sweep } from '@/lib/engine/collision';
import { award } from '@/lib/engine/world';
import { face, fall, isInPit, pull, walk } from '../world/body';
import { rider } from './rider';
import { POINTS, TILE } from '../tuning';
import { claim, type PizzaWorld, type Thing } from '../world';
import { throwBone } from './shots';

const TUMBLE = { sideways: 420, upward: 1000 };

export function faceRider(thing: Thing, world: PizzaWorld): void {
  face(thing, world.rider);
}

/** The effects that the small enemies' charts may ask for. */
export const ENEMY_EFFECTS = {
  faceRider,
  throwBone,
  turn(thing: Thing): void {
    thing.facing = -thing.facing;
  },
  tumble(thing: Thing, world: PizzaWorld): void {
    faceRider(thing, world);
    thing.vx = -thing.facing * TUMBLE.sideways;
    thing.vy = -TUMBLE.upward;
  },
  reward(thing: Thing, world: PizzaWorld): void {
    if (claim(world, thing.id)) award(world, POINTS.enemy, thing);
  },
};

/** Moves a beaten enemy, through whatever is in the way. */
export function tumbleAway(thing: Thing): void {
  pull(thing);
  thing.x += thing.vx;
  thing.y += thing.vy;
}

/** Moves an enemy that lives on the ground, at `speed` if it is on its way somewhere. */
export function moveOnFoot(thing: Thing, world: PizzaWorld, speed: number): void {
  const { terrain } = world;
  if (is(thing, 'tumbling')) tumbleAway(thing);
  else if (!fall(thing, terrain)) {
    if (isInPit(thing, terrain)) send(thing, 'fell', world);
  } else if (speed > 0 && walk(thing, terrain, speed)) send(thing, 'blocked', world);
}

/** How far an enemy sees, in tiles. */
export interface Sight {
  readonly ahead: number;
  readonly behind: number;
  readonly upOrDown: number;
}

/** Whether the rider is within sight, with no wall between them at the enemy's height. */
export function seesRider(thing: Thing, world: PizzaWorld, sight: Sight): boolean {
  const across = centreX(world.rider) - centreX(thing);
  const range = across * thing.facing >= 0 ? sight.ahead : sight.behind;
  if (Math.abs(across) > range * TILE || !rider.is(world.rider, 'alive')) return false;
  if (Math.abs(centreY(world.rider) - centreY(thing)) > sight.upOrDown * TILE) return false;
  const gap = Math.sign(across) * Math.max(0, Math.abs(across) - thing.width);
  return sweep(world.terrain.walls, thing, 'x', gap) === gap;
}
