import { roll } from '@/lib/engine/random';
import { footingAt, type Cell } from '../world/grid';
import { NO_ROUTE, stepsBetween } from '../world/routes';
import { SAFE_DISTANCE } from '../tuning';
import { cellOf } from '../world/walker';
import type { RunnerWorld } from '../world';

/** Keeps those that pass a test, unless none do. */
function prefer(cells: Cell[], test: (cell: Cell) => boolean): Cell[] {
  const passing = cells.filter(test);
  return passing.length > 0 ? passing : cells;
}

/**
 * Draws a place for an enemy to appear: in the open and never next to the runner, and if possible
 * well away from the runner with a way back. A guard returns near the top.
 */
export function drawArrival(
  world: RunnerWorld,
  where: 'on a floor' | 'near the top',
): Cell | undefined {
  const { board } = world;
  const runner = cellOf(world.player);
  const [start = runner] = board.cellsOf('player');
  const across = ({ column }: Cell): number => Math.abs(column - runner.column);
  const down = ({ row }: Cell): number => Math.abs(row - runner.row);

  let cells = board.level.tiles
    .map((_, index) => board.cellAt(index))
    .filter(
      (cell) => board.at(cell.column, cell.row) === 'air' && (across(cell) > 1 || down(cell) > 1),
    );
  if (where === 'on a floor') cells = prefer(cells, (cell) => footingAt(board, cell) === 'floor');
  cells = prefer(cells, (cell) => across(cell) + down(cell) >= SAFE_DISTANCE);
  cells = prefer(cells, (cell) => stepsBetween(board, cell, start) !== NO_ROUTE);
  const top = cells[0]?.row ?? 0;
  if (where === 'near the top') cells = cells.filter(({ row }) => row <= top + 1);
  return cells[roll(world, cells.length)];
}
