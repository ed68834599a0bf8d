/** The waves of an endless raid, once those in its file are over. */

import { roll, type RandomState } from '@/lib/engine/random';
import { PATHS, REFORMS, type RaiderSymbol, type RaidWave } from '../format/raid';

/** A cell, by its distance from the middle column and from the top, in a wave of some size. */
interface Cell {
  readonly out: number;
  readonly row: number;
  readonly reach: number;
  readonly rows: number;
}

/** Which cells are filled: a block, a wedge each way, an arch, towers, a chevron and a chequer. */
const SHAPES: readonly ((cell: Cell) => boolean)[] = [
  ({ out, reach }) => out < reach,
  ({ out, row, reach }) => out <= reach - row,
  ({ out, row, reach, rows }) => out <= reach - (rows - 1 - row),
  ({ out, row }) => row < 2 || out > 1,
  ({ out }) => out !== 2,
  ({ out, row, reach }) => Math.abs(reach - out - row) < 2,
  ({ out, row }) => row === 0 || (out + row) % 2 === 0,
];

/** Which of three kinds a cell has: by rows, columns, blocks, diagonals or rings. */
const PATTERNS: readonly ((cell: Cell) => number)[] = [
  ({ row }) => row,
  ({ out }) => out,
  ({ out, row }) => Math.floor((out + 1) / 3) + Math.floor(row / 3),
  ({ out, row }) => (out + row) >> 1,
  ({ out, row }) => Math.max(out >> 1, Math.abs(row - 1)),
];

const KIND_SYMBOLS = ['M', 'W', 'B'] as const;
/** Every so many waves is a bonus round, and the wave after it has a boss. */
const ROUND = 5;
const FIRST_WAVE_WITH = { wardens: 3, reform: 6, mimics: 7 } as const;

const pick = <Item>(dice: RandomState, items: readonly Item[]): Item =>
  items[roll(dice, items.length)] as Item;

function draw(dice: RandomState, wave: number, rows: number, reach: number): RaidWave['rows'] {
  const [shape, pattern, turn] = [pick(dice, SHAPES), pick(dice, PATTERNS), roll(dice, 3)];
  const wardensAt = wave >= FIRST_WAVE_WITH.wardens ? roll(dice, reach + 3) : -1;
  const mimicRow = wave >= FIRST_WAVE_WITH.mimics ? roll(dice, 2 * rows) : -1;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: 2 * reach + 1 }, (_, column): RaiderSymbol | null => {
      const cell = { out: Math.abs(column - reach), row, reach, rows };
      if (!shape(cell)) return null;
      if (row === rows - 1 && cell.out === wardensAt) return 'S';
      return row === mimicRow ? 'C' : (KIND_SYMBOLS[(pattern(cell) + turn) % 3] ?? null);
    }),
  );
}

function squads(dice: RandomState): RaidWave['rows'] {
  return Array.from({ length: 4 }, () => Array<RaiderSymbol>(6).fill(pick(dice, KIND_SYMBOLS)));
}

/** The same seed and number always give the same wave. */
export function inventWave(seed: number, wave: number): RaidWave {
  const dice = { random: (seed + Math.imul(wave, 0x632be5ab)) >>> 0 };
  const plain = { path: pick(dice, PATHS), reform: null, event: null };
  if (wave % ROUND === ROUND - 1) return { ...plain, event: 'bonus', rows: squads(dice) };
  if (wave % (2 * ROUND) === 0) return { ...plain, event: 'serpent', rows: [] };
  if (wave % ROUND === 0) return { ...plain, event: 'crab', rows: draw(dice, 1, 2, 3) };
  const reform = wave >= FIRST_WAVE_WITH.reform ? pick(dice, [null, ...REFORMS]) : null;
  const rows = Math.min(3 + roll(dice, 2) + Math.floor(wave / 8), 6);
  return { ...plain, reform, rows: draw(dice, wave, rows, 4 + roll(dice, 2)) };
}
