/** A pack's levels as a list, and back. */

import type { LevelInfo } from '@/lib/engine/level';
import type { Level } from '@/lib/games/windows/format/level';
import type { WindowsDoc, WindowsWork } from './document';

const NO_PACK: LevelInfo = { name: '', about: '', marks: null };

export const levelAlone = (doc: WindowsDoc): WindowsDoc => ({ ...doc, pack: undefined });

export const levelsOf = (doc: WindowsDoc): Level[] => [
  ...(doc.pack?.before ?? []),
  levelAlone(doc),
  ...(doc.pack?.after ?? []),
];

/** The place in its pack of the level on the whiteboard, from 0. */
export const placeOf = ({ pack }: WindowsDoc): number => pack?.before.length ?? 0;

/** The work that shows one of some levels. A single level is no pack. */
export function showing(
  levels: readonly Level[],
  place: number,
  { name, about, marks }: LevelInfo = NO_PACK,
): WindowsWork {
  const level = levels[place];
  if (!level) throw new Error(`The pack has no level at ${place}`);
  const pack = {
    name,
    about,
    marks,
    before: levels.slice(0, place),
    after: levels.slice(place + 1),
  };
  return { doc: levels.length > 1 ? { ...level, pack } : level, selection: [] };
}
