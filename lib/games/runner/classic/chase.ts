/** How a guard chooses his way. He plans as if every hole were still a brick. */

import { is } from '@/lib/engine/behaviour';
import type { ClassicWorld } from '../world';
import { isWall, WAYS, type LevelGrid, type Way } from '../world/grid';
import { contentAt, hasGold, isFloor, isSolid } from './cells';
import type { Position } from '../world/classic';

function isGap(world: ClassicWorld, column: number, row: number): boolean {
  const [here, below] = [world.grid.at(column, row), world.grid.at(column, row + 1)];
  if (here === 'ladder' || here === 'pole' || isFloor(below) || below === 'pole') return false;
  return !hasGold(world, column, row + 1) && contentAt(world, column, row + 1) !== 'guard';
}

/** The way straight to a runner on the same row, unless there is a gap between them. */
function wayAlongRow(world: ClassicWorld, guard: Position): Way | null {
  const { runner } = world.classic;
  if (runner.row !== guard.row || is(world.player, 'falling')) return null;
  const side = Math.sign(runner.column - guard.column);
  if (side === 0) return guard.dx < runner.dx ? WAYS.right : WAYS.left;
  for (let column = guard.column; column !== runner.column; column += side) {
    if (isGap(world, column, guard.row)) return null;
  }
  return side > 0 ? WAYS.right : WAYS.left;
}

/** The last column of a guard's floor on one side, which may be the drop at its end. */
function floorEnd(world: ClassicWorld, { column, row }: Position, side: number): number {
  for (let next = column + side; ; next += side) {
    const content = contentAt(world, next, row);
    if (isSolid(content)) return next - side;
    if (content !== 'ladder' && content !== 'pole' && !isFloor(world.grid.at(next, row + 1)))
      return next;
  }
}

function hasWayOff(grid: LevelGrid, column: number, row: number): boolean {
  const leads = (beside: number): boolean =>
    beside >= 0 &&
    beside < grid.width &&
    (isFloor(grid.at(beside, row + 1)) || grid.at(beside, row) === 'pole');
  return leads(column - 1) || leads(column + 1);
}

function rowAfterGoingDown(world: ClassicWorld, column: number, from: number): number {
  const { grid, classic } = world;
  let row = from;
  for (; !isWall(grid.at(column, row + 1)); row++) {
    const isFalling = grid.at(column, row) === 'air' && !hasGold(world, column, row);
    if (!isFalling && row >= classic.runner.row && hasWayOff(grid, column, row)) break;
  }
  return row;
}

function rowAfterGoingUp({ grid, classic }: ClassicWorld, column: number, from: number): number {
  let row = from;
  while (row > 0 && grid.at(column, row) === 'ladder') {
    row--;
    if (row <= classic.runner.row && hasWayOff(grid, column, row)) break;
  }
  return row;
}

/** More than any distance on a grid, so that each kind of ending ranks below all of the kind before. */
const RANK = 1000;

/** The way toward the ladder or drop on his floor that ends best. Null if there is none. */
function wayToAnotherRow(world: ClassicWorld, guard: Position): Way | null {
  const { grid, classic } = world;
  const { row } = guard;
  let best: Way | null = null;
  let leastCost = Infinity;

  function weigh(column: number, endRow: number, way: Way): void {
    const below = endRow - classic.runner.row;
    const cost =
      below === 0 ? Math.abs(column - guard.column) : below < 0 ? RANK - below : 2 * RANK + below;
    if (cost >= leastCost) return;
    leastCost = cost;
    best = way;
  }
  function consider(column: number, down: Way, up: Way): void {
    if (!isWall(grid.at(column, row + 1)))
      weigh(column, rowAfterGoingDown(world, column, row), down);
    if (grid.at(column, row) === 'ladder') weigh(column, rowAfterGoingUp(world, column, row), up);
  }

  consider(guard.column, WAYS.down, WAYS.up);
  for (const way of [WAYS.left, WAYS.right]) {
    for (let column = floorEnd(world, guard, way.dx); column !== guard.column; column -= way.dx) {
      consider(column, way, way);
    }
  }
  return best;
}

export const chooseWay = (world: ClassicWorld, guard: Position): Way | null =>
  wayAlongRow(world, guard) ?? wayToAnotherRow(world, guard);
