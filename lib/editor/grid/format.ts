import type * as v from 'valibot';
import type { LevelFormat, LevelInfo } from '@/lib/engine/level';
import type { Grid, Size } from './grid';
import type { Board, GridLevel } from './pack';

export type Side = 'north' | 'east' | 'south' | 'west';

/** The names of the files before and after a level's in its pack. */
export interface Neighbours {
  readonly prev?: string;
  readonly next?: string;
}

/** For a game whose level is a map of several boards. */
export interface Areas<Settings> {
  readonly most: number;
  readonly blank: Omit<Board<Settings>, 'place'>;
  nameOf(board: Board<Settings>): string;
  hasDoor(grid: Grid, side: Side): boolean;
  withDoor(grid: Grid, side: Side, isOpen: boolean): Grid;
}

/** How a game's levels become grids and back. With a `GridLook`, it is all that the editor needs. */
export interface GridFormat<Level, Settings> {
  readonly format: LevelFormat<Level>;
  readonly settingsSchema: v.GenericSchema<unknown, Settings>;
  /** What a new level starts as. It can be won. */
  readonly starter: GridLevel<Settings>;
  readonly size: { readonly least: Size; readonly most: Size; readonly grows: 'up' | 'down' };
  /** The symbols that a level has only one of. Placing one moves it. */
  readonly unique: string;
  /** What a level's medal marks count. */
  readonly marksIn: string;
  /** Matches the line above each board's grid in a written level, to find a problem's cell. */
  readonly gridHeading: RegExp;
  readonly areas?: Areas<Settings>;
  toBoards(level: Level): Board<Settings>[];
  /** The level need not be sound, since it is judged by writing and reading it. This may throw. */
  fromBoards(level: GridLevel<Settings>, neighbours: Neighbours): Level;
}

/** `fromBoards` for a game whose level is a single board. */
export function fromOneBoard<Level, Settings>(
  build: (board: Board<Settings>, info: LevelInfo, neighbours: Neighbours) => Level,
): GridFormat<Level, Settings>['fromBoards'] {
  return ({ boards: [board], ...info }, neighbours) => {
    if (!board) throw new Error('The level has no grid');
    return build(board, info, neighbours);
  };
}
