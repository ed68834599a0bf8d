/** What the classic rules ask about a cell. */

import { is } from '@/lib/engine/behaviour';
import type { ClassicWorld } from '../world';
import { isWall, type Cell, type Ground } from '../world/grid';
import { GUARD, RUNNER, type Guard, type Occupant } from '../world/classic';

export type Content = Ground | 'runner' | 'guard';

/** What a cell holds now. An occupant hides its tile, and a hole is air. */
export function contentAt({ grid, classic }: ClassicWorld, column: number, row: number): Content {
  const ground = grid.at(column, row);
  if (ground === 'solid') return ground;
  const occupant = classic.occupants[row * grid.width + column];
  if (occupant === GUARD) return 'guard';
  if (occupant === RUNNER) return 'runner';
  if (ground !== 'brick') return ground;
  const isDug = classic.holes.some(
    (hole) => hole.column === column && hole.row === row && is(hole, 'passable'),
  );
  return isDug ? 'air' : ground;
}

export const isSolid = (content: Content): boolean => content === 'brick' || content === 'solid';

/** Whether a body can stand on a tile. */
export const isFloor = (ground: Ground): boolean => isWall(ground) || ground === 'ladder';

export function occupy({ grid, classic }: ClassicWorld, cell: Cell, occupant: Occupant): void {
  classic.occupants[grid.indexOf(cell)] = occupant;
}

export const hasGold = ({ grid, coins }: ClassicWorld, column: number, row: number): boolean =>
  grid.at(column, row) === 'air' && coins[row * grid.width + column] === 1;

/** Whether a cell has no tile, hidden ladder or gold, and so can take gold. */
export function isEmpty(world: ClassicWorld, { column, row }: Cell): boolean {
  const { grid } = world;
  const isHidden = grid.level.tiles[row * grid.width + column] === 'hiddenLadder';
  return grid.at(column, row) === 'air' && !isHidden && !hasGold(world, column, row);
}

export const guardAt = (
  { classic }: ClassicWorld,
  column: number,
  row: number,
): Guard | undefined =>
  classic.guards.find((guard) => guard.column === column && guard.row === row);
