/** Invaders in the grid editor. The grid is the formation, with room round it. */

import * as v from 'valibot';
import { fromOneArea, type GridFormat } from '@/lib/editor/grid/format';
import { BLANK, gridOf, stamp } from '@/lib/editor/grid/grid';
import { ORIGIN } from '@/lib/editor/grid/pack';
import type { LevelInfo } from '@/lib/engine/level';
import { integer } from '@/lib/engine/shape';
import { FORMAT, isBreed, MOST_COLUMNS } from '@/lib/games/invaders/format';
import { SKIES, type Level } from '@/lib/games/invaders/format/level';

export type Settings = Omit<Level, keyof LevelInfo | 'formation'>;

/** As many as fit above the bunkers when the horde starts at the top. */
const MOST_ROWS = 8;
const USUAL_ROWS = 5;

const STARTER = ['     3     ', '   22222   ', '  1111111  ', '           ', '           '];

export const GRID: GridFormat<Level, Settings> = {
  format: FORMAT,
  settingsSchema: v.object({
    hint: v.string(),
    sky: v.picklist(SKIES),
    bunkers: integer,
    drop: integer,
    bombs: integer,
    saucer: v.boolean(),
    mothership: integer,
    endless: v.boolean(),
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
          sky: 'night',
          bunkers: 4,
          drop: 0,
          bombs: 100,
          saucer: true,
          mothership: 0,
          endless: false,
        },
      },
    ],
  },
  size: {
    least: { width: 1, height: 1 },
    most: { width: MOST_COLUMNS, height: MOST_ROWS },
    grows: 'down',
  },
  unique: '',
  marksIn: 'points',
  gridHeading: /^formation:$/,
  toAreas({ formation, hint, sky, bunkers, drop, bombs, saucer, mothership, endless }) {
    const rows = formation.map((row) => row.map((symbol) => symbol ?? BLANK).join(''));
    const used = rows[0]?.length ?? 0;
    // The same room on each side, since the game centres a formation.
    const side = (MOST_COLUMNS - used) >> 1;
    const room = gridOf([], { width: used + 2 * side, height: Math.max(USUAL_ROWS, rows.length) });
    const settings = { hint, sky, bunkers, drop, bombs, saucer, mothership, endless };
    return [{ grid: stamp(room, rows, { x: side, y: 0 }), place: ORIGIN, settings }];
  },
  fromAreas: fromOneArea(({ grid, settings }, info) => ({
    ...info,
    ...settings,
    formation: grid.map((row) => Array.from(row, (symbol) => (isBreed(symbol) ? symbol : null))),
  })),
};
