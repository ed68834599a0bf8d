import type { AnyStateMachine } from 'xstate';
import type { About } from '@/lib/engine/game';
import { GAME_IDS, loadGame } from '@/lib/games';
import { SCREEN_CHARTS } from '@/machines/screens';
import type { DelayUnit } from './export';

export interface ChartGroup {
  /** A game's id, or `screens`. */
  readonly id: string;
  readonly title: string;
  /** Null for the charts of the screens and editors. */
  readonly game: About | null;
  readonly delayUnit: DelayUnit;
  readonly machines: readonly AnyStateMachine[];
}

const SCREENS: ChartGroup = {
  id: 'screens',
  title: 'Screens and editors',
  game: null,
  delayUnit: 'milliseconds',
  machines: SCREEN_CHARTS,
};

/** The name of the file that a chart is exported as. Two games may have charts with the same id. */
export const exportName = (group: ChartGroup, machine: AnyStateMachine): string =>
  `${group.id}-${machine.id}.json`;

/** Every statechart of the arcade. */
export async function allCharts(): Promise<ChartGroup[]> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const groups = games.map(({ about, charts }): ChartGroup => ({
    id: about.id,
    title: about.title,
    game: about,
    delayUnit: 'ticks',
    machines: [...new Set(charts.map(({ machine }) => machine))],
  }));
  return [...groups, SCREENS];
}
