import { homeBox, spotOf } from './population';
import { TILE } from '../tuning';
import type { PizzaWorld, Thing } from '../world';

/** How many ticks a thing's track takes at `speed`. Its legend line gives the track in tiles. */
export function trackTicks(thing: Thing, world: PizzaWorld, speed: number): number {
  const [across = 0, down = 0] = spotOf(thing, world).numbers;
  return Math.max(1, Math.ceil((Math.max(Math.abs(across), Math.abs(down)) * TILE) / speed));
}

/** Puts a thing `part` of `whole` along its track, and sets its speed to the move that it made. */
export function followTrack(thing: Thing, world: PizzaWorld, part: number, whole: number): void {
  const spot = spotOf(thing, world);
  const [across = 0, down = 0] = spot.numbers;
  const home = homeBox(thing.species, spot);
  thing.vx = home.x + Math.trunc((across * TILE * part) / whole) - thing.x;
  thing.vy = home.y + Math.trunc((down * TILE * part) / whole) - thing.y;
  thing.x += thing.vx;
  thing.y += thing.vy;
}
