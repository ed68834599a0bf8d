/** The levels that this browser has made. They may hold images, so they go in IndexedDB. */

import { createStore, del, get, set, values, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { shaped } from '@/lib/engine/shape';

const levelSchema = v.object({
  format: v.literal(1),
  id: v.string(),
  game: v.string(),
  /** Of the file that it was saved as, or came from. */
  name: v.string(),
  /** A pack, in the game's own format. */
  files: v.record(v.string(), v.string()),
  /** ISO 8601. */
  savedAt: v.string(),
});
export type MyLevel = v.InferOutput<typeof levelSchema>;

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('statecade-levels', 'levels'));

/** Newest first. A record that cannot be read is left where it is. */
export async function listMyLevels(game?: string): Promise<MyLevel[]> {
  return (await values<unknown>(store()))
    .flatMap((record) => shaped(levelSchema, record) ?? [])
    .filter((level) => game === undefined || level.game === game)
    .sort(
      (a, b) =>
        b.savedAt.localeCompare(a.savedAt) || a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
}

export async function findMyLevel(id: string): Promise<MyLevel> {
  const data = shaped(levelSchema, await get<unknown>(id, store()));
  if (!data) throw new Error('This browser has no such saved level');
  return data;
}

/** Adds a level, or replaces the one with its id. */
export async function saveMyLevel(
  level: Omit<MyLevel, 'format' | 'savedAt'>,
  savedAt = new Date().toISOString(),
): Promise<void> {
  return set(level.id, { ...level, format: 1, savedAt }, store());
}

export function removeMyLevel(id: string): Promise<void> {
  return del(id, store());
}
