/** Giselda in the grid editor. */

import type { GridFormat, Side } from '@/lib/editor/grid/format';
import {
  BLANK,
  cellsOf,
  gridOf,
  paint,
  paintRegion,
  sizeOf,
  type Grid,
  type Region,
} from '@/lib/editor/grid/grid';
import { ORIGIN, type GridArea } from '@/lib/editor/grid/pack';
import { LIMITS } from '@/lib/engine/limits';
import { nameOf, type Area, type Dungeon, type Kit } from '@/lib/games/giselda/level/dungeon';
import { FORMAT } from '@/lib/games/giselda/format';
import { NO_NOTES } from '@/lib/games/giselda/format/notes';
import { START } from '@/lib/games/giselda/level/legend';
import { COLUMNS, ROWS } from '@/lib/games/giselda/level/space';
import { kitOf, notesOf, SETTINGS_SCHEMA, settingsOf, type Settings } from './settings';

const WHOLE = { width: COLUMNS, height: ROWS };
const LEAST = { width: 20, height: 14 };
/** The thickness of a new area's walls, and the width of a door through them, in each direction. */
const WALL = { x: 5, y: 4 };
const DOOR = { x: 10, y: 8 };
const EXIT_DEPTH = 2;
const EXIT_SYMBOLS: Readonly<Record<Side, string>> = {
  north: 'u',
  east: 'r',
  south: 'd',
  west: 'l',
};

export function dungeonAreaOf({ grid, place, settings }: GridArea<Settings>): Area {
  const rows = grid.map((row) => row.trimEnd());
  return {
    ...notesOf(settings),
    north: 0 - place.y,
    east: place.x,
    rows: rows.slice(0, rows.findLastIndex(Boolean) + 1),
  };
}

function gridAreaOf({ north, east, rows, ...notes }: Area, kit: Kit): GridArea<Settings> {
  const size = {
    width: Math.max(LEAST.width, ...rows.map(({ length }) => length)),
    height: Math.max(LEAST.height, rows.length),
  };
  return {
    grid: gridOf(rows, size),
    place: { x: east, y: 0 - north },
    settings: settingsOf(notes, kit),
  };
}

/** The cells in the middle of one side, from the edge to `depth` in. */
function doorway(grid: Grid, side: Side, depth: number): Region {
  const { width, height } = sizeOf(grid);
  return side === 'north' || side === 'south'
    ? {
        x: (width - DOOR.x) >> 1,
        y: side === 'north' ? 0 : height - depth,
        width: DOOR.x,
        height: depth,
      }
    : {
        x: side === 'west' ? 0 : width - depth,
        y: (height - DOOR.y) >> 1,
        width: depth,
        height: DOOR.y,
      };
}

function withDoor(grid: Grid, side: Side, isOpen: boolean): Grid {
  const exit = EXIT_SYMBOLS[side];
  const passage = doorway(grid, side, side === 'north' || side === 'south' ? WALL.y : WALL.x);
  if (isOpen)
    return paintRegion(paintRegion(grid, passage, BLANK), doorway(grid, side, EXIT_DEPTH), exit);
  // A door that is where this would have cut one is filled in to the wall's whole depth.
  const isOurs =
    grid[passage.y + (side === 'south' ? WALL.y - 1 : 0)]?.[
      passage.x + (side === 'east' ? WALL.x - 1 : 0)
    ] === exit;
  return paint(isOurs ? paintRegion(grid, passage, 'w') : grid, cellsOf(grid, exit), 'w');
}

const ROOM = paintRegion(
  paintRegion(gridOf([], WHOLE), { ...ORIGIN, ...WHOLE }, 'w'),
  { ...WALL, width: COLUMNS - 2 * WALL.x, height: ROWS - 2 * WALL.y },
  BLANK,
);

const FURNISHINGS: readonly (readonly [symbol: string, x: number, y: number])[] = [
  ['t', 24, 3],
  ['t', 55, 3],
  ['o', 14, 10],
  ['o', 65, 10],
  ['o', 14, 39],
  ['o', 65, 39],
  ['J', 40, 14],
  [START, 40, 36],
];

const STARTER = FURNISHINGS.reduce(
  (grid, [symbol, x, y]) => paint(grid, [{ x, y }], symbol),
  paintRegion(ROOM, { x: 26, y: 18, width: 28, height: 14 }, '='),
);

export const GRID: GridFormat<Dungeon, Settings> = {
  format: FORMAT,
  settingsSchema: SETTINGS_SCHEMA,
  starter: {
    name: '',
    about: '',
    marks: null,
    areas: [{ grid: STARTER, place: ORIGIN, settings: NO_NOTES }],
  },
  size: { least: LEAST, most: WHOLE, grows: 'down' },
  unique: START,
  marksIn: 'seconds',
  gridHeading: /^\[(-?\d+--?\d+)\.txt\]$/,
  map: {
    most: LIMITS.areas,
    blank: { grid: ROOM, settings: NO_NOTES },
    nameOf: ({ place }) => nameOf({ north: 0 - place.y, east: place.x }),
    hasDoor: (grid, side) => grid.some((row) => row.includes(EXIT_SYMBOLS[side])),
    withDoor,
  },
  toAreas: ({ areas, kit }) => areas.map((area) => gridAreaOf(area, kit)),
  fromAreas: ({ areas, ...info }) => ({
    ...info,
    kit: kitOf(areas),
    areas: areas.map(dungeonAreaOf).sort((a, b) => a.north - b.north || a.east - b.east),
  }),
};
