import { trackOf } from '../level/features';
import { TILE } from '../tuning';
import type { Species, Thing, Track } from '../world';
import type { Spot } from '../world/terrain';
import { homeBox } from './population';

/** The track of a thing that the map put at a spot. Its legend line gives the track in tiles. */
export function layTrack(species: Species, spot: Spot, speed: number): Track {
  const { x, y } = homeBox(species, spot);
  const tiles = trackOf(spot);
  const [across, down] = [tiles[0] * TILE, tiles[1] * TILE];
  const ticks = Math.max(1, Math.ceil(Math.max(Math.abs(across), Math.abs(down)) / speed));
  return { x, y, across, down, ticks };
}

/** Most tracks run along one axis, and the other is spared a division. */
const share = (length: number, part: number, whole: number): number =>
  length === 0 ? 0 : Math.trunc((length * part) / whole);

/** Puts a thing `part` of `whole` along its track, and sets its speed to the move that it made. */
export function followTrack(thing: Thing, part: number, whole: number): void {
  const { x, y, across, down } = thing.track;
  thing.vx = x + share(across, part, whole) - thing.x;
  thing.vy = y + share(down, part, whole) - thing.y;
  thing.x += thing.vx;
  thing.y += thing.vy;
}

/** Moves a thing one tick to and fro along its track, slowing into each turn. */
export function shuttle(thing: Thing): void {
  const leg = thing.track.ticks;
  if (++thing.travelled === 2 * leg) thing.travelled = 0;
  const along = leg - Math.abs(leg - thing.travelled);
  // Smoothstep.
  followTrack(thing, along * along * (3 * leg - 2 * along), leg * leg * leg);
}
