import type { Place } from './dungeon';

/** The optional file that holds a dungeon's name, and its areas' titles, looks and signs. */
export const NOTES_FILE = 'dungeon.txt';

/** Reads `<north>-<east>`, with or without `.txt`. */
export function placeOf(name: string): Place | null {
  const [, north, east] = /^(-?\d{1,6})-(-?\d{1,6})(?:\.txt)?$/i.exec(name) ?? [];
  // Adding 0 turns -0 into 0.
  return north && east ? { north: Number(north) + 0, east: Number(east) + 0 } : null;
}

export const isNotes = (name: string): boolean => name.toLowerCase() === NOTES_FILE;

export const isPart = (name: string): boolean =>
  isNotes(name) || (/\.txt$/i.test(name) && placeOf(name) !== null);
