import TinyQueue from 'tinyqueue';
import { ALL_WAYS, beside, canGo, footingAt, WAYS, type Board, type Cell, type Way } from './board';

const TICKS_A_CELL = 12;
/** Digging a brick, and walking round to drop into it. */
const TICKS_A_DIG = 45;

/** Whether a runner could ever get into a brick from the cell above it, given somewhere to stand. */
function canDigDown(board: Board, { column, row }: Cell): boolean {
  const top = board.at(column, row);
  if (board.level.rules !== 'classic' || top === 'ladder' || top === 'falseBrick') return false;
  return [-1, 1].some((side) => {
    const stand = { column: column + side, row };
    const ground = board.at(stand.column, row);
    return ground !== 'solid' && ground !== 'falseBrick' && footingAt(board, stand) !== null;
  });
}

/** The price of a step, as if any brick that could be dug were there to be dug. */
function priceOf(board: Board, from: Cell, way: Way): number {
  const to = beside(from, way);
  const [here, there] = [board.at(from.column, from.row), board.at(to.column, to.row)];
  if (here === 'solid' || (here === 'brick' && board.level.rules !== 'classic')) return Infinity;
  if (there === 'brick')
    return way === WAYS.down && canDigDown(board, from) ? TICKS_A_DIG : Infinity;
  const possible = canGo(board, from, way) && (way === WAYS.down || footingAt(board, from));
  return possible ? TICKS_A_CELL : Infinity;
}

/** Roughly how many ticks the runner needs from each cell to the nearest goal, in reading order. */
export function ticksToGoals(board: Board, goals: readonly Cell[]): Float32Array {
  const ticks = new Float32Array(board.width * board.height).fill(Infinity);
  const starts = goals.map((cell) => ({ cell, cost: 0 }));
  const queue = new TinyQueue(starts, (a, b) => a.cost - b.cost);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { cell, cost } = next;
    if (ticks[board.indexOf(cell)] !== Infinity) continue;
    ticks[board.indexOf(cell)] = cost;
    for (const way of ALL_WAYS) {
      const from = beside(cell, { dx: -way.dx, dy: -way.dy });
      const price = priceOf(board, from, way);
      if (price < Infinity) queue.push({ cell: from, cost: cost + price });
    }
  }
  return ticks;
}
