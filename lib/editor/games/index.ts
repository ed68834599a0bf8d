/** The level that each game's editor starts with, as files. The server tells copies of it by these. */

import type { Files } from '@/lib/engine/course';
import type { LevelInfo } from '@/lib/engine/level';
import { gridAdapter } from '../grid/adapter';
import type { GridFormat } from '../grid/format';

function gridStarter<Level extends LevelInfo, S>(
  id: string,
  grid: GridFormat<Level, S>,
): Promise<Files> {
  const adapter = gridAdapter(id, grid);
  return adapter.write(adapter.starter);
}

const STARTERS: Readonly<Record<string, (id: string) => Promise<Files>>> = {
  pizza: async (id) => gridStarter(id, (await import('./pizza/grid')).GRID),
  invaders: async (id) => gridStarter(id, (await import('./invaders/grid')).GRID),
  runner: async (id) => gridStarter(id, (await import('./runner/grid')).GRID),
  giselda: async (id) => gridStarter(id, (await import('./giselda/grid')).GRID),
  windows: async () => (await import('./windows/pieces')).starterFiles(),
};

export function starterOf(game: string): Promise<Files> {
  return STARTERS[game]?.(game) ?? Promise.reject(new Error(`${game} has no editor`));
}
