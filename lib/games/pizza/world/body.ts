import { bottom, centreX, slide, type Box } from '@/lib/engine/collision';
import type { Cell } from '../level/map';
import type { Terrain } from './terrain';
import { GRAVITY, TILE, TOP_FALL_SPEED } from '../tuning';
import type { Body, Rider, Thing } from '.';

export const cellIndex = (position: number): number => Math.floor(position / TILE);

/** The cell that holds a body's feet. */
export function cellOf(box: Box): Cell {
  return { column: cellIndex(centreX(box)), row: cellIndex(bottom(box) - 1) };
}

/** Stands a box on the floor of a cell. */
export function standIn(box: Box, { column, row }: Cell): void {
  box.x = column * TILE + ((TILE - box.width) >> 1);
  box.y = (row + 1) * TILE - box.height;
}

/**
 * Whether a thing is above, below or on the rider. It rules out most things, and much faster than
 * `overlaps` can, which has to read boxes of every shape.
 */
export const isInLine = (body: Rider, thing: Thing): boolean =>
  thing.x < body.x + body.width && body.x < thing.x + thing.width;

export function isInPit(box: Box, terrain: Terrain): boolean {
  return box.y > terrain.height * TILE;
}

export function pull(body: Body, gravity = GRAVITY): void {
  body.vy = Math.min(body.vy + gravity, TOP_FALL_SPEED);
}

/** Moves a body up or down under gravity, and returns whether it is now on a floor. */
export function fall(body: Body, terrain: Terrain, floors = terrain.floors): boolean {
  // Most bodies stand on a floor on most ticks, which one cell can tell.
  const feet = bottom(body);
  if (body.vy === 0 && feet % TILE === 0 && floors.has(cellIndex(centreX(body)), feet / TILE)) {
    return true;
  }
  pull(body);
  const down = body.vy > 0;
  const stopped = slide(down ? floors : terrain.walls, body, 'y', body.vy);
  if (stopped) body.vy = 0;
  return stopped && down;
}

/** Walks a body the way it faces, and returns whether a wall, an edge or a hazard stopped it. */
export function walk(body: Body, terrain: Terrain, speed: number): boolean {
  const step = body.facing * speed;
  const column = cellIndex(step + (body.facing > 0 ? body.x + body.width - 1 : body.x));
  const row = cellIndex(bottom(body) - 1);
  const unsafe = terrain.hazards.has(column, row);
  return unsafe || !terrain.floors.has(column, row + 1) || slide(terrain.walls, body, 'x', step);
}

export function face(body: Body, target: Box): void {
  body.facing = centreX(target) < centreX(body) ? -1 : 1;
}
