import type { ReactElement } from 'react';
import type { EditedGame } from '../shell/edited-game';

/** Every game's editor. This is apart from the views, so that a play page carries none of it. */
const EDITORS: Readonly<Record<string, (edited: EditedGame) => Promise<ReactElement>>> = {
  pizza: async (edited) => (await import('./pizza')).openEditor(edited),
  invaders: async (edited) => (await import('./invaders')).openEditor(edited),
  runner: async (edited) => (await import('./runner')).openEditor(edited),
  giselda: async (edited) => (await import('./giselda')).openEditor(edited),
  windows: async (edited) => (await import('./windows')).openWhiteboard(edited),
};

export function openEditor(edited: EditedGame): Promise<ReactElement> {
  const { id, title } = edited.game.about;
  return EDITORS[id]?.(edited) ?? Promise.reject(new Error(`${title} has no editor`));
}
