/**
 * A piece that vaults are built from, in the classic format's symbols with `.` for air.
 *
 * A piece's top row is a walkway, and a runner who leaves by its underside lands on the next one.
 * `0` is a place for an enemy, and `+` for a gift. A piece that takes digging has a `route` from its
 * `&`: `<`, `>`, `^` and `v` step one cell, and `L` and `R` dig.
 */

import { beside, WAYS, type Cell, type Way } from '../world/grid';

export type Topic =
  | 'trapdoors'
  | 'steps'
  | 'seams'
  | 'peeling'
  | 'nuggets'
  | 'falseFloors'
  | 'poles'
  | 'terraces'
  | 'closets';

export interface Piece {
  readonly topic: Topic;
  /** 1 teaches its topic, 2 tests it, and 3 twists it. */
  readonly rank: number;
  readonly rows: readonly string[];
  readonly route: string;
}

export const piece = (topic: Topic, rank: number, picture: string, route = ''): Piece => ({
  topic,
  rank,
  rows: picture.trim().split(/\s+/),
  route: route.replaceAll(' ', ''),
});

export const widthOf = ({ rows }: Piece): number => rows[0]?.length ?? 0;

const OPPOSITES: Readonly<Record<string, string>> = { '<': '>', '>': '<', L: 'R', R: 'L' };

export const mirrored = (original: Piece): Piece => ({
  ...original,
  rows: original.rows.map((row) => [...row].reverse().join('')),
  route: [...original.route].map((move) => OPPOSITES[move] ?? move).join(''),
});

/** A cell to be in, and then the side to dig on: -1, 1, or 0 for neither. */
export interface Step extends Cell {
  readonly dig: number;
}

/** How to rob one piece. It begins on the walkway, and ends below the piece. */
export interface Job {
  readonly steps: readonly Step[];
  readonly gold: readonly Cell[];
}

const STEP_WAYS: Readonly<Record<string, Way>> = {
  '<': WAYS.left,
  '>': WAYS.right,
  '^': WAYS.up,
  v: WAYS.down,
};

/** A piece's route, with its falls worked out, for the piece with its top left at `corner`. */
export function jobOf({ rows, route }: Piece, corner: Cell): Job {
  const cells = rows.map((row) => [...row]);
  const at = ({ column, row }: Cell): string => cells[row]?.[column] ?? '.';
  const hasFooting = (cell: Cell): boolean =>
    cell.row >= rows.length ||
    'H-'.includes(at(cell)) ||
    '#@H'.includes(at(beside(cell, WAYS.down)));
  const placed = ({ column, row }: Cell): Cell => ({
    column: corner.column + column,
    row: corner.row + row,
  });

  let here: Cell = { column: rows[0]?.indexOf('&') ?? 0, row: 0 };
  const steps: Step[] = [{ ...placed(here), dig: 0 }];
  for (const move of route) {
    const way = STEP_WAYS[move];
    const dig = way ? 0 : move === 'L' ? -1 : 1;
    if (way) here = beside(here, way);
    else cells[here.row + 1]?.splice(here.column + dig, 1, '.');
    while (!hasFooting(here)) here = beside(here, WAYS.down);
    steps.push({ ...placed(here), dig });
  }
  const gold = rows.flatMap((text, row) =>
    [...text].flatMap((symbol, column) =>
      symbol === '$' && row > 0 ? placed({ column, row }) : [],
    ),
  );
  return { steps, gold };
}
