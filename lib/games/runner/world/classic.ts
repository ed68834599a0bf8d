/** The state that only the classic rules have. `docs/runner-classic-rules.md` defines those rules. */

import type { Entity } from '@/lib/engine/behaviour';
import type { Names, NamesOf } from '@/lib/engine/chart-names';
import type { Input } from '@/lib/engine/input';
import type { classicGuardChart } from '@/machines/games/runner/classic-guard';
import type { classicHoleChart } from '@/machines/games/runner/classic-hole';
import type { Cell } from './grid';

/** Where a body is for the rules. Its entity's box is only where it is drawn. */
export interface Position {
  column: number;
  row: number;
  /** From the cell's centre, in the units of `CELL_UNITS`. */
  dx: number;
  dy: number;
}

/** An entity that is drawn gliding after its position. */
export interface Glider<N extends Names = Names> extends Entity<N> {
  /** -1 or 1. */
  facing: number;
  /** How far it has gone, which is what moves its legs. */
  travelled: number;
}

export type GuardNames = NamesOf<typeof classicGuardChart>;

export interface Guard extends Glider<GuardNames>, Position {
  readonly id: number;
  /** How many more cell centres he keeps his gold for. */
  carryCells: number;
  /** The hole that last trapped him. */
  hole: Cell;
}

export interface ClassicHole extends Entity<NamesOf<typeof classicHoleChart>>, Cell {}

export const NOBODY = 0;
export const RUNNER = 1;
export const GUARD = 2;
export type Occupant = typeof NOBODY | typeof RUNNER | typeof GUARD;

export interface Classic {
  /** Steps played in this attempt. */
  steps: number;
  /** Sixtieths of a step that are due. */
  stepDue: number;
  /** The buttons that went down since the last step, so that a quick tap is not lost. */
  tapped: Input;
  runner: Position;
  guards: Guard[];
  /** Which guard moved last. */
  turn: number;
  /** Oldest first. */
  holes: ClassicHole[];
  /** The `Occupant` of each cell, in reading order. */
  occupants: Uint8Array;
}

export function copyClassic(classic: Classic): Classic {
  return {
    ...classic,
    runner: { ...classic.runner },
    guards: classic.guards.map((each) => ({ ...each })),
    holes: classic.holes.map((each) => ({ ...each })),
    occupants: classic.occupants.slice(),
  };
}
