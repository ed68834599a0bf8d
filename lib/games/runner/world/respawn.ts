import { roll } from '@/lib/engine/random';
import { footingAt, type Cell } from './grid';
import { NO_ROUTE, stepsBetween } from './routes';
import { SAFE_DISTANCE } from '../tuning';
import { cellOf } from './walker';
import type { RunnerWorld } from '.';

/** The cells that pass a test, or all of them if none does. */
function prefer(cells: Cell[], test: (cell: Cell) => boolean): Cell[] {
  const passing = cells.filter(test);
  return passing.length > 0 ? passing : cells;
}

/**
 * Picks a random open cell for an enemy to appear in, never next to the runner. It prefers one that
 * is far from the runner and has a route to the start.
 */
export function pickSpawnCell(
  world: RunnerWorld,
  where: 'on a floor' | 'near the top',
): Cell | undefined {
  const { grid } = world;
  const runner = cellOf(world.player);
  const [start = runner] = grid.cellsOf('player');
  const across = ({ column }: Cell): number => Math.abs(column - runner.column);
  const down = ({ row }: Cell): number => Math.abs(row - runner.row);

  let cells = grid.level.tiles
    .map((_, index) => grid.cellAt(index))
    .filter(
      (cell) => grid.at(cell.column, cell.row) === 'air' && (across(cell) > 1 || down(cell) > 1),
    );
  if (where === 'on a floor') cells = prefer(cells, (cell) => footingAt(grid, cell) === 'floor');
  cells = prefer(cells, (cell) => across(cell) + down(cell) >= SAFE_DISTANCE);
  cells = prefer(cells, (cell) => stepsBetween(grid, cell, start) !== NO_ROUTE);
  const top = cells[0]?.row ?? 0;
  if (where === 'near the top') cells = cells.filter(({ row }) => row <= top + 1);
  return cells[roll(world, cells.length)];
}
