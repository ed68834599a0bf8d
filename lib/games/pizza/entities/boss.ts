/** What every boss shares. */

import { is, send } from '@/lib/engine/behaviour';
import { centreX, centreY, slide, sweep } from '@/lib/engine/collision';
import { roll } from '@/lib/engine/random';
import { award } from '@/lib/engine/world';
import { BOSS_WOUNDS, type BossContext } from '@/machines/games/pizza/boss';
import { isBossKind } from '../level/features';
import { PIXEL, POINTS, TILE } from '../tuning';
import { claim, type PizzaWorld, type Species, type Thing } from '../world';
import { faceRider, seesRider, type Sight } from './enemy';
import { homeBox, launch, spotOf } from './population';

const SIGHT: Sight = { ahead: 15, behind: 15, upOrDown: 8 };
const ARMS_LENGTH: Sight = { ahead: 2, behind: 2, upOrDown: 1 };
const DROP_COUNT = 7;
const DROP_SPACING = 3 * TILE;
const HIGHEST_DROP = 11 * TILE;

export const BOSS_EFFECTS = {
  faceRider,
  removeShots(_: Thing, world: PizzaWorld): void {
    for (const each of world.things) if (each.species.goesWithBoss) send(each, 'blocked', world);
  },
  reward(thing: Thing, world: PizzaWorld): void {
    if (claim(world, thing.id)) award(world, POINTS.boss, thing);
  },
};

/** Starts the fight when the rider comes in sight, and takes the pizza at the end of it. */
export function watchForRider(thing: Thing, world: PizzaWorld): void {
  if (is(thing, 'waiting') && seesRider(thing, world, SIGHT)) send(thing, 'sawRider', world);
  if (is(thing, 'begging') && seesRider(thing, world, ARMS_LENGTH)) send(thing, 'touched', world);
}

/** Makes a boss taller, or shorter, with its feet where they are. */
export function resize(by: number): (thing: Thing) => void {
  return (thing) => {
    thing.y -= by;
    thing.height += by;
  };
}

/** Hangs a row of shots from the ceiling, going one way from a boss as far as a wall. */
export function hangRow(species: Species, way: number, thing: Thing, world: PizzaWorld): void {
  const { walls } = world.terrain;
  for (let count = 1; count <= DROP_COUNT; count++) {
    const probe = { x: centreX(thing) - TILE / 2, y: thing.y, width: TILE, height: TILE };
    const along = count * DROP_SPACING + roll(world, TILE);
    if (slide(walls, probe, 'x', way * along)) return;
    const y = centreY(probe) + sweep(walls, probe, 'y', -HIGHEST_DROP);
    launch(world, species, [centreX(probe), y], [0, 0]);
  }
}

/** Sends a shot each way along the floor. */
export function sendBothWays(
  species: Species,
  speed: number,
  thing: Thing,
  world: PizzaWorld,
): void {
  const y = thing.y + thing.height - (species.size[1] * PIXEL) / 2;
  for (const way of [-1, 1]) launch(world, species, [centreX(thing), y], [way * speed, 0]);
}

/** Moves a flying boss up to the height that the map gave it, and tells its chart on arrival. */
export function climbHome(thing: Thing, world: PizzaWorld, speed: number): void {
  const left = thing.y - homeBox(thing.species, spotOf(thing, world)).y;
  thing.vy = 0;
  const isStopped = slide(world.terrain.walls, thing, 'y', -Math.min(left, speed));
  if (isStopped || left <= speed) send(thing, 'arrived', world);
}

export const isBoss = (thing: Thing): boolean => isBossKind(thing.species.kind);
export const isRoused = (thing: Thing): boolean => isBoss(thing) && !is(thing, 'waiting');
export const isFed = (thing: Thing): boolean => is(thing, 'eating');

/** How many more hits a boss can take. */
export function bossHealth({ chartState }: Thing): number {
  return BOSS_WOUNDS - (chartState.snapshot.xstate.context as BossContext).wounds;
}
