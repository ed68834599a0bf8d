import type { AnyStateMachine } from 'xstate';
import type { About } from '@/lib/engine/game';
import { GAME_IDS, loadGame } from '@/lib/games';
import { SCREEN_CHARTS } from '@/machines/screens';

export interface ChartGroup {
  /** Null for the charts of the screens and editors. */
  readonly game: About | null;
  readonly machines: readonly AnyStateMachine[];
}

/** Every statechart of the arcade. */
export async function allCharts(): Promise<ChartGroup[]> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  return [
    ...games.map(({ about, charts }) => ({
      game: about,
      machines: [...new Set(charts.map(({ machine }) => machine))],
    })),
    { game: null, machines: SCREEN_CHARTS },
  ];
}
