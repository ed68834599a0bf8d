import { trackOf } from '../format/features';
import { TILE } from '../tuning';
import type { PizzaWorld, Thing } from '../world';
import { homeBox, spotOf } from './population';

/** How many ticks a thing's track takes at `speed`. Its legend line gives the track in tiles. */
export function trackTicks(thing: Thing, world: PizzaWorld, speed: number): number {
  const [across, down] = trackOf(spotOf(thing, world));
  return Math.max(1, Math.ceil((Math.max(Math.abs(across), Math.abs(down)) * TILE) / speed));
}

/** Puts a thing `part` of `whole` along its track, and sets its speed to the move that it made. */
export function followTrack(thing: Thing, world: PizzaWorld, part: number, whole: number): void {
  const spot = spotOf(thing, world);
  const [across, down] = trackOf(spot);
  const home = homeBox(thing.species, spot);
  thing.vx = home.x + Math.trunc((across * TILE * part) / whole) - thing.x;
  thing.vy = home.y + Math.trunc((down * TILE * part) / whole) - thing.y;
  thing.x += thing.vx;
  thing.y += thing.vy;
}

/** Moves a thing one tick to and fro along its track, slowing into each turn. */
export function shuttle(thing: Thing, world: PizzaWorld, averageSpeed: number): void {
  const leg = trackTicks(thing, world, averageSpeed);
  thing.travelled = (thing.travelled + 1) % (2 * leg);
  const along = leg - Math.abs(leg - thing.travelled);
  // Smoothstep.
  followTrack(thing, world, along * along * (3 * leg - 2 * along), leg * leg * leg);
}
