import type { ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import type { LoadedGame } from '@/components/games';

/** The game that an editor makes levels for. */
export interface EditedGame extends LoadedGame {
  readonly catalogue: Catalogue;
}

/** Every game's editor. This is apart from the views, so that a play page carries none of it. */
const EDITORS: Readonly<Record<string, (host: EditedGame) => Promise<ReactElement>>> = {
  pizza: async (host) => (await import('./pizza')).openEditor(host),
  invaders: async (host) => (await import('./invaders')).openEditor(host),
  runner: async (host) => (await import('./runner')).openEditor(host),
  giselda: async (host) => (await import('./giselda')).openEditor(host),
  windows: async (host) => (await import('./windows')).openWhiteboard(host),
};

export function openEditor(host: EditedGame): Promise<ReactElement> {
  const { id, title } = host.game.about;
  return EDITORS[id]?.(host) ?? Promise.reject(new Error(`${title} has no editor`));
}
