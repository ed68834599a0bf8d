import type { ReactElement } from 'react';
import type { Catalogue } from '@/lib/engine/catalogue';
import type { Cartridge } from '.';

/** The game that an editor makes levels for. */
export interface Host extends Cartridge {
  readonly catalogue: Catalogue;
}

/** Every game's editor. This is apart from the views, so that a play page carries none of it. */
const EDITORS: Readonly<Record<string, (host: Host) => Promise<ReactElement>>> = {
  pizza: async (host) => (await import('./pizza/editor')).openEditor(host),
  invaders: async (host) => (await import('./invaders/editor')).openEditor(host),
  runner: async (host) => (await import('./runner/editor')).openEditor(host),
  giselda: async (host) => (await import('./giselda/editor')).openEditor(host),
  windows: async (host) => (await import('./windows/editor')).openWhiteboard(host),
};

export function openEditor(host: Host): Promise<ReactElement> {
  const { id, title } = host.game.about;
  return EDITORS[id]?.(host) ?? Promise.reject(new Error(`${title} has no editor`));
}
