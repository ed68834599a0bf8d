/** Invaders in the grid editor. A grid is a formation, or one wave of a raid, with room round it. */

import * as v from 'valibot';
import type { GridFormat } from '@/lib/editor/grid/format';
import { BLANK, gridOf, stamp, type Grid } from '@/lib/editor/grid/grid';
import { ORIGIN } from '@/lib/editor/grid/pack';
import type { LevelInfo } from '@/lib/engine/level';
import { integer } from '@/lib/engine/shape';
import { FORMAT, isBreed, MOST_COLUMNS } from '@/lib/games/invaders/format';
import { SKIES, type Level } from '@/lib/games/invaders/format/level';
import {
  EVENTS,
  isRaider,
  PATHS,
  RAID_LIMITS,
  REFORMS,
  WEAPONS,
  type RaidWave,
} from '@/lib/games/invaders/format/raid';

export type WaveSettings = Omit<RaidWave, 'rows'>;
export type StageSettings = Omit<Level, keyof LevelInfo | 'formation' | 'waves'>;

/** Every area of a raid holds the same stage settings, and its own wave's. */
export interface Settings extends StageSettings {
  readonly wave: WaveSettings | null;
}

/** As many as fit above the bunkers when the horde starts at the top. */
const MOST_ROWS = 8;
const USUAL_ROWS = 5;

const STARTER = ['     3     ', '   22222   ', '  1111111  ', '           ', '           '];

/** A picture with the same room on each side, since the game centres it. */
function withRoom(picture: readonly (readonly (string | null)[])[], widest: number): Grid {
  const rows = picture.map((row) => row.map((symbol) => symbol ?? BLANK).join(''));
  const used = rows[0]?.length ?? 0;
  const side = (widest - used) >> 1;
  const room = gridOf([], { width: used + 2 * side, height: Math.max(USUAL_ROWS, rows.length) });
  return stamp(room, rows, { x: side, y: 0 });
}

const pictureOf = <Tile extends string>(
  grid: Grid,
  isTile: (symbol: string) => symbol is Tile,
): (Tile | null)[][] => grid.map((row) => Array.from(row, (each) => (isTile(each) ? each : null)));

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
    // Drafts of release 1.0.0 have none of these.
    weapons: v.optional(v.array(v.picklist(WEAPONS)), []),
    dives: v.optional(integer, 100),
    wave: v.optional(
      v.nullable(
        v.object({
          path: v.picklist(PATHS),
          reform: v.nullable(v.picklist(REFORMS)),
          event: v.nullable(v.picklist(EVENTS)),
        }),
      ),
      null,
    ),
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
          weapons: [],
          dives: 100,
          wave: null,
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
  gridHeading: /^(?:formation:$|wave:)/,
  toAreas(level) {
    const { hint, sky, bunkers, drop, bombs, saucer, mothership, endless, weapons, dives } = level;
    const stage = { hint, sky, bunkers, drop, bombs, saucer, mothership, endless, weapons, dives };
    if (level.waves.length === 0) {
      const grid = withRoom(level.formation, MOST_COLUMNS);
      return [{ grid, place: ORIGIN, settings: { ...stage, wave: null } }];
    }
    return level.waves.map(({ rows, ...wave }) => ({
      grid: withRoom(rows, RAID_LIMITS.columns),
      place: ORIGIN,
      settings: { ...stage, wave },
    }));
  },
  fromAreas({ areas, ...info }) {
    const [first] = areas;
    if (!first) throw new Error('The level has no grid');
    const { wave: isRaid, ...stage } = first.settings;
    const waves = areas.flatMap(({ grid, settings: { wave } }) =>
      wave ? { ...wave, rows: pictureOf(grid, isRaider) } : [],
    );
    return { ...info, ...stage, waves, formation: isRaid ? [] : pictureOf(first.grid, isBreed) };
  },
};
