/** How the runner and the guards alike move between cells. */

import { approach } from '@/lib/engine/numbers';
import type { ClassicWorld } from '../world';
import type { Cell, Way } from '../world/grid';
import { contentAt, hasGold, isSolid, occupy } from './cells';
import { NOBODY, type Position } from '../world/classic';

export const CELL_UNITS = { dx: 40, dy: 44 } as const;
export const STRIDE = { dx: 8, dy: 9 } as const;

export const centreOf = ({ column, row }: Cell): Position => ({ column, row, dx: 0, dy: 0 });

/** How far past its cell's centre a body is, going one way. */
export const pastCentre = (body: Position, way: Way): number => body.dx * way.dx + body.dy * way.dy;

export function mustFall(world: ClassicWorld, { column, row, dy }: Position): boolean {
  const here = world.grid.at(column, row);
  if (here === 'ladder' || (here === 'pole' && dy === 0)) return false;
  const below = contentAt(world, column, row + 1);
  return dy < 0 || !(isSolid(below) || below === 'ladder' || below === 'guard');
}

/** Whether a move down would bring a body level with the pole of its cell, where it stops. */
export const meetsPole = ({ grid }: ClassicWorld, { column, row, dy }: Position): boolean =>
  grid.at(column, row) === 'pole' && dy < 0 && dy + STRIDE.dy >= 0;

/** Makes one move, which `stops` at the cell's centre if asked. It says whether the body changed cell. */
export function stride(world: ClassicWorld, body: Position, way: Way, stops: boolean): boolean {
  const [along, across] = way.dx === 0 ? (['dy', 'dx'] as const) : (['dx', 'dy'] as const);
  body[across] = approach(body[across], 0, STRIDE[across]);
  body[along] += way[along] * STRIDE[along];
  if (stops && pastCentre(body, way) > 0) body[along] = 0;
  if (pastCentre(body, way) <= CELL_UNITS[along] / 2) return false;
  occupy(world, body, NOBODY);
  body.column += way.dx;
  body.row += way.dy;
  body[along] -= way[along] * CELL_UNITS[along];
  return true;
}

export function reachesGold(world: ClassicWorld, { column, row, dx, dy }: Position): boolean {
  if (!hasGold(world, column, row)) return false;
  const isHighEnough = dy < CELL_UNITS.dy / 4;
  if (world.grid.at(column, row + 1) === 'ladder' && isHighEnough) return true;
  return dx === 0 ? dy >= 0 && isHighEnough : dy === 0 && dx > 0 && dx < CELL_UNITS.dx / 4;
}
