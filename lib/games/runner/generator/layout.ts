/** Stacks pieces into towers, which stand on a street with ladders between them. */

import { between, pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import type { Cell } from '../world/grid';
import { jobOf, mirrored, widthOf, type Job, type Piece } from './piece';

export const [WIDTH, HEIGHT] = [28, 16];
export const STREET = HEIGHT - 2;

/**
 * From left to right: `H` is a ladder, `.` is air, and a digit is a tower of that width. Every tower
 * has a ladder on both sides, so that a runner who is chased always has a way round.
 */
const GROUND_PLANS = [
  'H8H8H8H',
  'H7H9H8H',
  'H9H6H9H',
  '.H7H8H7H.',
  '.H9H7H7H',
  'H7H5H6H5H',
  'H5H7H6H5H',
  'H6H5H5H7H',
];

/** The most rows that each tower has, from left to right. Three towers leave out the third. */
const SKYLINES = [
  [9, 13, 13, 9],
  [13, 8, 9, 13],
  [7, 10, 12, 13],
  [13, 13, 10, 8],
  [13, 10, 13, 11],
  [12, 13, 9, 13],
];

interface Tower {
  readonly left: number;
  readonly width: number;
  /** The rows that it has to spare. */
  room: number;
  readonly pieces: Piece[];
  /** The row of each piece's walkway, from the bottom. */
  readonly walkways: number[];
}

export interface Layout {
  /** Rows of symbols. It has no runner yet, and every place for an enemy or a gift is still marked. */
  readonly cells: string[][];
  readonly jobs: readonly Job[];
  readonly pieces: readonly Piece[];
  readonly start: Cell;
  /** The top of the highest ladder that stands on the street. */
  readonly summit: Cell;
}

function surveyTowers(dice: RandomState, plan: string): { towers: Tower[]; ladders: number[] } {
  const count = plan.replace(/\D/g, '').length;
  const skyline = pick(dice, SKYLINES).filter((_, at) => count === 4 || at !== 2);
  const [towers, ladders]: [Tower[], number[]] = [[], []];
  let left = 0;
  for (const symbol of plan) {
    const width = Number(symbol) || 1;
    if (symbol === 'H') ladders.push(left);
    else if (symbol !== '.')
      towers.push({ left, width, room: skyline[towers.length] ?? 0, pieces: [], walkways: [] });
    left += width;
  }
  return { towers, ladders };
}

/** Adds a piece to the first of some towers that it fits. */
function allot(towers: readonly Tower[], piece: Piece): void {
  const tower = towers.find(
    ({ width, room }) => width >= widthOf(piece) && room >= piece.rows.length,
  );
  if (!tower) return;
  tower.pieces.push(piece);
  tower.room -= piece.rows.length;
}

/** Draws a piece on top of a tower. Its walkway is carried on to the tower's sides. */
function stack(dice: RandomState, cells: string[][], tower: Tower, piece: Piece): Cell {
  const top = (tower.walkways.at(-1) ?? STREET) - piece.rows.length;
  const spare = tower.width - widthOf(piece);
  const margin = (spare + roll(dice, 2)) >> 1;
  // A route may need to stand beside its piece, so only the others are joined up by poles.
  const isSlung = piece.topic === 'poles' || (!piece.route && roll(dice, 3) === 0);
  const fills = isSlung ? '-' : '.#';
  piece.rows.forEach((text, row) => {
    const fill = fills[row] ?? '.';
    const padded = (fill.repeat(margin) + text.replace('&', '.')).padEnd(tower.width, fill);
    cells[top + row]?.splice(tower.left, tower.width, ...padded);
  });
  tower.walkways.push(top);
  return { column: tower.left + margin, row: top };
}

/** Raises the ladders. One between two others may start from a walkway, which makes a longer way round. */
function raiseLadders(
  dice: RandomState,
  cells: string[][],
  towers: readonly Tower[],
  columns: readonly number[],
): Cell {
  const short = columns.length > 2 ? between(dice, 1, columns.length) : -1;
  const tops = columns.flatMap((column, at) => {
    const walkways = towers
      .filter(({ left, width }) => left === column + 1 || left + width === column)
      .flatMap((tower) => tower.walkways);
    const top = Math.min(STREET, ...walkways);
    const foot = at === short && at < columns.length - 1 ? Math.max(top, ...walkways) + 1 : STREET;
    for (let row = top + 1; row <= Math.min(foot, STREET); row++)
      cells[row]?.splice(column, 1, 'H');
    return foot >= STREET ? { column, row: top } : [];
  });
  return tops.reduce((a, b) => (b.row < a.row ? b : a));
}

/**
 * Lays out as many as fit of the `featured` pieces, in order from the runner's side, and then fills the
 * towers with `fillers`, up to `most` pieces in all.
 */
export function layOut(
  dice: RandomState,
  featured: readonly Piece[],
  fillers: readonly Piece[],
  most: number,
): Layout {
  const plan = [...pick(dice, GROUND_PLANS)];
  const { towers, ladders } = surveyTowers(dice, (roll(dice, 2) ? plan : plan.reverse()).join(''));
  const inset = between(dice, 2, 4);
  const start = { column: roll(dice, 2) ? inset : WIDTH - 1 - inset, row: STREET };
  if (start.column > inset) towers.reverse();
  const allotted = (): Piece[] => towers.flatMap(({ pieces }) => pieces);
  featured.forEach((piece, at) => {
    const first = Math.floor((at * towers.length) / featured.length);
    allot([...towers.slice(first), ...towers.slice(0, first).reverse()], piece);
  });
  for (const piece of fillers) {
    const emptiestFirst = [...towers].sort(
      (a, b) => Math.sign(a.pieces.length) - Math.sign(b.pieces.length) || b.room - a.room,
    );
    if (allotted().length < most) allot(emptiestFirst, piece);
  }

  const cells = Array.from({ length: HEIGHT }, (_, row) => [
    ...(row > STREET ? '#' : '.').repeat(WIDTH),
  ]);
  const jobs = towers.flatMap((tower) =>
    shuffled(dice, tower.pieces).flatMap((each) => {
      const piece = roll(dice, 2) ? mirrored(each) : each;
      const corner = stack(dice, cells, tower, piece);
      return piece.route ? jobOf(piece, corner) : [];
    }),
  );
  return {
    cells,
    jobs,
    start,
    pieces: allotted(),
    summit: raiseLadders(dice, cells, towers, ladders),
  };
}
