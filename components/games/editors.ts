import type { ReactElement } from 'react';
import type { Catalogue } from '@/lib/engine/catalogue';
import type { Cartridge } from '.';

/** The game that an editor makes levels for. */
export interface Host extends Cartridge {
  readonly catalogue: Catalogue;
}

/** Every game's editor. This is apart from the views, so that a play page carries none of it. */
const EDITORS: Readonly<Record<string, (host: Host) => Promise<ReactElement>>> = {
  windows: async (host) => (await import('./windows/editor')).openWhiteboard(host),
};

export function openEditor(host: Host): Promise<ReactElement> {
  const { id, title } = host.game.about;
  return EDITORS[id]?.(host) ?? Promise.reject(new Error(`${title} has no editor`));
}
