/** The levels that this browser has made. They may hold images, so they go in IndexedDB. */

import { createStore, del, get, set, values, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { shaped } from '@/lib/engine/shape';
import type { Game } from '@/lib/engine/game';
import { asSaved } from '@/lib/engine/readings';
import { newestRulesOf } from '@/lib/engine/versions';

const levelSchema = v.object({
  format: v.literal(1),
  id: v.string(),
  game: v.string(),
  /** Of the file that it was saved as, or came from. */
  name: v.string(),
  /** A pack, in the game's own format. */
  files: v.record(v.string(), v.string()),
  /** The game's newest rules version when it was saved. Release 1.0.0 wrote none. */
  rules: v.optional(v.number()),
  /** ISO 8601. */
  savedAt: v.string(),
});
export type MyLevel = v.InferOutput<typeof levelSchema>;

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('statecade-levels', 'levels'));

/** A game's levels, newest first. A record that cannot be read is left where it is. */
export async function listMyLevels(game: Game): Promise<MyLevel[]> {
  return (await values<unknown>(store()))
    .flatMap((record) => shaped(levelSchema, record) ?? [])
    .filter((level) => level.game === game.about.id)
    .map((level) => asSaved(game, level))
    .sort(
      (a, b) =>
        b.savedAt.localeCompare(a.savedAt) || a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
}

export async function findMyLevel(game: Game, id: string): Promise<MyLevel> {
  const data = shaped(levelSchema, await get<unknown>(id, store()));
  if (!data) throw new Error('This browser has no such saved level');
  return asSaved(game, data);
}

/** Adds a level, or replaces the one with its id. */
export async function saveMyLevel(
  game: Game,
  level: Pick<MyLevel, 'id' | 'name' | 'files'>,
  savedAt = new Date().toISOString(),
): Promise<void> {
  const heading = { format: 1, game: game.about.id, rules: newestRulesOf(game), savedAt };
  return set(level.id, { ...level, ...heading }, store());
}

export function removeMyLevel(id: string): Promise<void> {
  return del(id, store());
}
