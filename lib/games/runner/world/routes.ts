import {
  ALL_WAYS,
  beside,
  canGo,
  footingAt,
  isWall,
  WAYS,
  type LevelGrid,
  type Cell,
} from './grid';

export const NO_ROUTE = -1;

/** How many distances are cached for a grid. They can always be computed again. */
const MOST_REMEMBERED = 2_000_000;

const remembered = new WeakMap<LevelGrid, Map<number, Int32Array>>();

function search(grid: LevelGrid, goal: Cell): Int32Array {
  const steps = new Int32Array(grid.width * grid.height).fill(NO_ROUTE);
  steps[grid.indexOf(goal)] = 0;
  const queue = [goal];
  for (const cell of queue) {
    for (const way of ALL_WAYS) {
      const from = beside(cell, { dx: -way.dx, dy: -way.dy });
      if (isWall(grid.at(from.column, from.row))) continue;
      if (steps[grid.indexOf(from)] !== NO_ROUTE || !canGo(grid, from, way)) continue;
      if (way !== WAYS.down && !footingAt(grid, from)) continue;
      steps[grid.indexOf(from)] = (steps[grid.indexOf(cell)] ?? 0) + 1;
      queue.push(from);
    }
  }
  return steps;
}

/** How many steps lead from one cell to another, over ladders, poles and drops but no holes. */
export function stepsBetween(grid: LevelGrid, from: Cell, goal: Cell): number {
  const known = remembered.get(grid) ?? new Map<number, Int32Array>();
  remembered.set(grid, known);
  let steps = known.get(grid.indexOf(goal));
  if (!steps) {
    steps = search(grid, goal);
    if (known.size * steps.length > MOST_REMEMBERED) known.clear();
    known.set(grid.indexOf(goal), steps);
  }
  return steps[grid.indexOf(from)] ?? NO_ROUTE;
}
