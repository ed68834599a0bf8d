import type * as v from 'valibot';
import type { LevelFormat, LevelInfo } from '@/lib/engine/level';
import type { Grid, Size } from './grid';
import type { GridArea, GridLevel } from './pack';

export type Side = 'north' | 'east' | 'south' | 'west';

/** The names of the files before and after a level's in its pack. */
export interface Neighbours {
  readonly prev?: string;
  readonly next?: string;
}

/** For a game whose level is a map of several areas. */
export interface AreaMap<Settings> {
  readonly most: number;
  readonly blank: Omit<GridArea<Settings>, 'place'>;
  nameOf(area: GridArea<Settings>): string;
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
  /** Matches the line above each area's grid in a written level, to find a problem's cell. */
  readonly gridHeading: RegExp;
  readonly map?: AreaMap<Settings>;
  toAreas(level: Level): GridArea<Settings>[];
  /** The level need not be sound, since it is judged by writing and reading it. This may throw. */
  fromAreas(level: GridLevel<Settings>, neighbours: Neighbours): Level;
}

/** `fromAreas` for a game whose level is a single area. */
export function fromOneArea<Level, Settings>(
  build: (area: GridArea<Settings>, info: LevelInfo, neighbours: Neighbours) => Level,
): GridFormat<Level, Settings>['fromAreas'] {
  return ({ areas: [area], ...info }, neighbours) => {
    if (!area) throw new Error('The level has no grid');
    return build(area, info, neighbours);
  };
}
