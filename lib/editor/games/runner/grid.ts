/** Vault Runner in the grid editor, where each kind of enemy and gift is a tile of its own. */

import * as v from 'valibot';
import { fromOneArea, type GridFormat } from '@/lib/editor/grid/format';
import { sizeOf, type Grid } from '@/lib/editor/grid/grid';
import { ORIGIN } from '@/lib/editor/grid/pack';
import { LIMITS } from '@/lib/engine/limits';
import { integer } from '@/lib/engine/shape';
import { FORMAT } from '@/lib/games/runner/format';
import { EXITS, type EnemyKind, type Level, type Tile } from '@/lib/games/runner/format/level';
import type { GiftKind } from '@/machines/games/runner/gift';

export interface Settings extends Pick<
  Level,
  'hint' | 'number' | 'timeLimit' | 'exit' | 'waypoints'
> {
  /** The level's `variant`, under the name that saved drafts and level files use. */
  readonly rules: Level['variant'];
}

interface Meaning {
  readonly tile: Tile;
  readonly enemy?: EnemyKind;
  readonly gift?: GiftKind;
}

const MEANINGS: Readonly<Record<string, Meaning>> = {
  ' ': { tile: 'air' },
  '#': { tile: 'brick' },
  '=': { tile: 'solid' },
  H: { tile: 'ladder' },
  '-': { tile: 'pole' },
  X: { tile: 'falseBrick' },
  S: { tile: 'hiddenLadder' },
  '*': { tile: 'coin' },
  '@': { tile: 'player' },
  '%': { tile: 'enemy' },
  p: { tile: 'enemy', enemy: 'patroller' },
  w: { tile: 'enemy', enemy: 'wanderer' },
  h: { tile: 'enemy', enemy: 'hunter' },
  '+': { tile: 'gift' },
  l: { tile: 'gift', gift: 'life' },
  t: { tile: 'gift', gift: 'time' },
  $: { tile: 'gift', gift: 'points' },
  e: { tile: 'gift', gift: 'enemy' },
};

const SYMBOLS = new Map(
  Object.entries(MEANINGS).map(([symbol, { tile, enemy, gift }]) => [
    `${tile} ${enemy ?? gift ?? null}`,
    symbol,
  ]),
);

export function levelOfGrid(grid: Grid, { rules, ...settings }: Settings): Level {
  const cells = Array.from(grid.join(''), (symbol): Meaning => MEANINGS[symbol] ?? { tile: 'air' });
  return {
    name: '',
    about: '',
    marks: null,
    ...settings,
    variant: rules,
    ...sizeOf(grid),
    tiles: cells.map(({ tile }) => tile),
    enemies: cells.filter(({ tile }) => tile === 'enemy').map(({ enemy }) => enemy ?? null),
    gifts: cells.filter(({ tile }) => tile === 'gift').map(({ gift }) => gift ?? null),
  };
}

function gridOfLevel({ tiles, width, height, enemies, gifts }: Level): Grid {
  const kinds: Partial<Record<Tile, (string | null)[]>> = { enemy: [...enemies], gift: [...gifts] };
  const symbols = tiles.map((tile) => SYMBOLS.get(`${tile} ${kinds[tile]?.shift() ?? null}`));
  return Array.from({ length: height }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width).join(''),
  );
}

const STARTER = [
  '                    ',
  '                    ',
  '                    ',
  '             *      ',
  '     ------H####    ',
  '           H        ',
  '   *       H        ',
  '  ####H########     ',
  '      H             ',
  '  @   H        *    ',
  '####################',
  '====================',
];

export const GRID: GridFormat<Level, Settings> = {
  format: FORMAT,
  settingsSchema: v.object({
    hint: v.string(),
    number: integer,
    rules: v.picklist(['house', 'classic']),
    timeLimit: v.nullable(v.number()),
    exit: v.optional(v.picklist(EXITS), 'top'),
    waypoints: v.optional(v.string(), ''),
  }),
  starter: {
    name: '',
    about: '',
    marks: null,
    areas: [
      {
        grid: STARTER,
        place: ORIGIN,
        settings: {
          hint: '',
          number: 1,
          rules: 'house',
          timeLimit: null,
          exit: 'top',
          waypoints: '',
        },
      },
    ],
  },
  size: {
    least: { width: 2, height: 1 },
    most: { width: LIMITS.columns, height: LIMITS.rows },
    grows: 'up',
  },
  unique: '@',
  marksIn: 'seconds',
  gridHeading: /^\d+ \d+ -?\d+$/,
  toAreas(level) {
    const { hint, number, variant: rules, timeLimit, exit, waypoints } = level;
    return [
      {
        grid: gridOfLevel(level),
        place: ORIGIN,
        settings: { hint, number, rules, timeLimit, exit, waypoints },
      },
    ];
  },
  fromAreas: fromOneArea(({ grid, settings }, info) => ({
    ...levelOfGrid(grid, settings),
    ...info,
  })),
};
