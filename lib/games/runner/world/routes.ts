import { ALL_WAYS, beside, canGo, footingAt, isWall, WAYS, type Board, type Cell } from './grid';

export const NO_ROUTE = -1;

/** How many cells' worth of answers a board keeps. They are pure, so forgetting them is harmless. */
const MOST_REMEMBERED = 2_000_000;

const remembered = new WeakMap<Board, Map<number, Int32Array>>();

function search(board: Board, goal: Cell): Int32Array {
  const steps = new Int32Array(board.width * board.height).fill(NO_ROUTE);
  steps[board.indexOf(goal)] = 0;
  const queue = [goal];
  for (const cell of queue) {
    for (const way of ALL_WAYS) {
      const from = beside(cell, { dx: -way.dx, dy: -way.dy });
      if (isWall(board.at(from.column, from.row))) continue;
      if (steps[board.indexOf(from)] !== NO_ROUTE || !canGo(board, from, way)) continue;
      if (way !== WAYS.down && !footingAt(board, from)) continue;
      steps[board.indexOf(from)] = (steps[board.indexOf(cell)] ?? 0) + 1;
      queue.push(from);
    }
  }
  return steps;
}

/** How many steps lead from one cell to another, over ladders, poles and drops but no holes. */
export function stepsBetween(board: Board, from: Cell, goal: Cell): number {
  const known = remembered.get(board) ?? new Map<number, Int32Array>();
  remembered.set(board, known);
  let steps = known.get(board.indexOf(goal));
  if (!steps) {
    steps = search(board, goal);
    if (known.size * steps.length > MOST_REMEMBERED) known.clear();
    known.set(board.indexOf(goal), steps);
  }
  return steps[board.indexOf(from)] ?? NO_ROUTE;
}
