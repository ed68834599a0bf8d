/** Changes to a whole stage: its rules, its shared settings and the order of a raid's waves. */

import { BLANK, gridOf } from '@/lib/editor/grid/grid';
import { changeLevel, levelOf, ORIGIN, type GridArea, type GridWork } from '@/lib/editor/grid/pack';
import { RAID_LIMITS, WEAPONS } from '@/lib/games/invaders/format/raid';
import type { Settings, StageSettings, WaveSettings } from './grid';

type Work = GridWork<Settings>;

const PLAIN_WAVE: WaveSettings = { path: 'swoop', reform: null, event: null };
const NEW_WAVE = gridOf(['    WWW', '  MMM BBB'], { width: RAID_LIMITS.columns, height: 5 });
/** Each invader, over the raider that takes its place. */
const [INVADERS, RAIDERS] = ['123APD', 'MWBSCW'];

export function changeStage(work: Work, change: Partial<StageSettings>): Work {
  const areas = levelOf(work).areas.map((area) => ({
    ...area,
    settings: { ...area.settings, ...change },
  }));
  return changeLevel(work, { areas });
}

/** Shows one of some waves. The same waves are no change, and so no step to undo. */
export function withWaves(work: Work, areas: readonly GridArea<Settings>[], area: number): Work {
  const { doc } = areas === levelOf(work).areas ? work : changeLevel(work, { areas });
  return { doc, selection: { level: work.selection.level, area } };
}

export const newWave = (settings: Settings): GridArea<Settings> => ({
  grid: NEW_WAVE,
  place: ORIGIN,
  settings: { ...settings, wave: PLAIN_WAVE },
});

/** Makes a formation a raid's only wave, or the reverse. A raid of several waves stays as it is. */
export function withRules(work: Work, toRaid: boolean): Work {
  const [area, ...others] = levelOf(work).areas;
  if (!area || others.length > 0 || toRaid === (area.settings.wave !== null)) return work;
  const [from, to] = toRaid ? [INVADERS, RAIDERS] : [RAIDERS, INVADERS];
  const grid = area.grid.map((row) =>
    Array.from(row, (each) => to[from.indexOf(each)] ?? BLANK).join(''),
  );
  const rules = toRaid
    ? { wave: PLAIN_WAVE, weapons: WEAPONS, bunkers: 0, drop: 0, saucer: false, mothership: 0 }
    : { wave: null, weapons: [], dives: 100 };
  return withWaves(work, [{ ...area, grid, settings: { ...area.settings, ...rules } }], 0);
}
