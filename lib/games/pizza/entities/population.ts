import type { Box } from '@/lib/engine/collision';
import type { Cell } from '../level/map';
import type { Spot } from '../world/terrain';
import { PIXEL, TILE } from '../tuning';
import type { PizzaWorld, Species, Thing, Track } from '../world';

const NO_TRACK: Track = { x: 0, y: 0, across: 0, down: 0, ticks: 1 };

/** The box that a species fills when a map puts it in a cell. */
export function homeBox({ size, sits }: Species, { column, row }: Cell): Box {
  const width = size[0] * PIXEL;
  const height = size[1] * PIXEL;
  const drop = sits === 'top' ? 0 : sits === 'middle' ? (TILE - height) >> 1 : TILE - height;
  return { x: column * TILE + ((TILE - width) >> 1), y: row * TILE + drop, width, height };
}

/** Where the map put a thing. Shots have no such place. */
export function spotOf(thing: Thing, world: PizzaWorld): Spot {
  const spot = world.terrain.spots[thing.id];
  if (!spot) throw new Error(`A ${thing.species.kind} has no place on the map`);
  return spot;
}

export function addThing(
  world: PizzaWorld,
  species: Species,
  id: number,
  { x, y, width, height }: Box,
  input?: unknown,
): Thing {
  const at = { x, y, width, height, vx: 0, vy: 0, facing: -1 };
  const body = {
    id,
    species,
    update: species.update,
    ...at,
    track: NO_TRACK,
    travelled: 0,
    struckBy: -1,
  };
  const thing = species.behaviour.create(body, world.tick, input);
  world.things.push(thing);
  return thing;
}

/** Adds a shot with its centre at a point. */
export function launch(
  world: PizzaWorld,
  species: Species,
  [x, y]: readonly [number, number],
  [vx, vy]: readonly [number, number],
): void {
  const [width, height] = [species.size[0] * PIXEL, species.size[1] * PIXEL];
  const box = { x: x - (width >> 1), y: y - (height >> 1), width, height };
  const shot = addThing(world, species, world.nextId++, box);
  shot.vx = vx;
  shot.vy = vy;
  shot.facing = vx < 0 ? -1 : 1;
}
