/** Pizza Rush in the grid editor. */

import { fromOneArea, type GridFormat } from '@/lib/editor/grid/format';
import { BLANK, cellsOf, paint, sizeOf, type Grid } from '@/lib/editor/grid/grid';
import { ORIGIN, type GridArea } from '@/lib/editor/grid/pack';
import { LIMITS } from '@/lib/engine/limits';
import { FORMAT } from '@/lib/games/pizza/format';
import { blockAt } from '@/lib/games/pizza/format/legend';
import type { Link, PizzaMap } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { adopt, completed, FILLER, FIXED, SPAWN } from './legend';
import { SETTINGS_SCHEMA, type Settings } from './settings';

/** The map that a grid draws. Its legend has only the tiles that are used. */
export function mapOfGrid(
  drawn: Grid,
  { legend: own, underSpawn: under, ...settings }: Settings,
): PizzaMap {
  const [start] = cellsOf(drawn, SPAWN);
  const spawn = start ? { column: start.x, row: start.y } : null;
  const hasStayed = under?.column === spawn?.column && under?.row === spawn?.row;
  const size = sizeOf(drawn);
  let grid = paint(drawn, cellsOf(drawn, SPAWN), (hasStayed && under?.symbol) || BLANK);
  if (grid.every((row) => row.endsWith(BLANK)))
    grid = paint(grid, [{ x: size.width - 1, y: 0 }], FILLER);

  const used = new Set(grid.join(''));
  const tiles = Object.entries({ ...FIXED, [FILLER]: blockAt('empty', 0, 0), ...own });
  const legend = new Map(tiles.filter(([symbol]) => used.has(symbol)));
  return {
    name: '',
    about: '',
    marks: null,
    ...settings,
    ...size,
    spawn,
    legend,
    grid: grid.map((row) => row.split('')),
  };
}

function boardOfMap(map: PizzaMap): GridArea<Settings> {
  const { prev, next, music, background, tileset, tilesize, own, moves, expert, spawn } = map;
  const { symbols, legend } = adopt(map.legend);
  const rows = map.grid.map((row) => row.map((symbol) => symbols.get(symbol) ?? BLANK).join(''));
  const underSpawn = spawn && { ...spawn, symbol: rows[spawn.row]?.[spawn.column] ?? BLANK };
  return {
    grid: paint(rows, spawn ? [{ x: spawn.column, y: spawn.row }] : [], SPAWN),
    place: ORIGIN,
    settings: {
      prev,
      next,
      music,
      background,
      tileset,
      tilesize,
      own,
      moves,
      expert,
      legend,
      underSpawn,
    },
  };
}

/** In a pack a link leads to the neighbouring map, whatever it was called before. */
const relinked = (link: Link | null, neighbour?: string): Link | null =>
  link && neighbour ? { ...link, path: `./${neighbour}` } : link;

const STARTER = [
  ...Array<string>(11).fill('                             N'),
  '                $ $ $        N',
  '                =====        N',
  '          $                  N',
  '         BBB                 N',
  '  !  @         v       i   ! N',
  '##############################',
  '##############################',
  '##############################',
];

export const GRID: GridFormat<PizzaMap, Settings> = {
  format: FORMAT,
  settingsSchema: SETTINGS_SCHEMA,
  starter: {
    name: '',
    about: '',
    marks: null,
    areas: [
      {
        grid: STARTER,
        place: ORIGIN,
        settings: {
          prev: null,
          next: null,
          music: 'town',
          background: 'town',
          tileset: 'town',
          tilesize: [TILE_PIXELS, TILE_PIXELS],
          own: {},
          moves: [],
          expert: false,
          legend: completed({}),
          underSpawn: null,
        },
      },
    ],
  },
  size: {
    least: { width: 2, height: 2 },
    most: { width: LIMITS.columns, height: LIMITS.rows },
    grows: 'up',
  },
  unique: SPAWN,
  marksIn: 'seconds',
  gridHeading: /^_$/,
  toAreas: (map) => [boardOfMap(map)],
  fromAreas: fromOneArea(({ grid, settings }, info, { prev, next }) => ({
    ...mapOfGrid(grid, settings),
    ...info,
    prev: relinked(settings.prev, prev),
    next: relinked(settings.next, next),
  })),
};
