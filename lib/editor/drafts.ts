/**
 * The levels that a maker is working on, in IndexedDB. Each change is stored under a new key, and
 * deletes the version that it was made from. So two tabs that change one draft end with a draft each,
 * and neither overwrites the other.
 */

import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { randomId } from '@/lib/browser/saves/random-id';
import { shaped } from '@/lib/engine/shape';
import { originSchema } from './origin';

const FORMAT = 2;
const DAY_MS = 24 * 60 * 60 * 1000;
export const DELETED_DAYS = 30;

const draftSchema = v.object({
  format: v.literal(FORMAT),
  game: v.string(),
  /** Plain JSON, which the game's `DocumentAdapter` reads. */
  doc: v.unknown(),
  /** Milliseconds since 1970. */
  changedAt: v.number(),
  deletedAt: v.optional(v.number()),
  /** A level that was only opened. It is stored to survive a reload, and is not listed. */
  isUntouched: v.optional(v.boolean()),
  /** The entry under "My levels" that it came from or was last saved as. */
  saved: v.optional(v.object({ id: v.string(), name: v.string(), isCurrent: v.boolean() })),
  origin: v.optional(originSchema),
});

export type DraftRecord = Omit<v.InferOutput<typeof draftSchema>, 'format'>;

export interface Draft extends DraftRecord {
  readonly key: string;
}

/** Release 1.0.0 kept one draft a game, under the game's id. An import adds `-copy` to that. */
const version1Schema = v.object({ format: v.literal(1), id: v.string(), doc: v.unknown() });

function readDraft(key: string, record: unknown): Draft | undefined {
  const draft = shaped(draftSchema, record);
  if (draft) return { ...draft, key };
  const old = shaped(version1Schema, record);
  const game = /^(?:unreadable:\d+:)?([a-z]+)/.exec(key)?.[1] ?? '';
  return old && { key, game, doc: old.doc, changedAt: 0 };
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('statecade-drafts', 'drafts'));

function change(write: (drafts: IDBObjectStore) => void): Promise<void> {
  return store()('readwrite', (drafts) => {
    write(drafts);
    // Left to commit by itself it waits on the page, which a reload may be about to end.
    drafts.transaction.commit();
    return promisifyRequest(drafts.transaction);
  });
}

const isExpired = ({ deletedAt, isUntouched, changedAt }: Draft): boolean =>
  Date.now() > (deletedAt ?? Infinity) + DELETED_DAYS * DAY_MS ||
  (isUntouched === true && Date.now() > changedAt + DAY_MS);

/** A game's drafts, deleted ones too, newest first. A record that cannot be read is left where it is. */
export async function listDrafts(game: string): Promise<Draft[]> {
  const all = (await entries<string, unknown>(store())).flatMap(
    ([key, record]) => readDraft(key, record) ?? [],
  );
  const expired = all.filter(isExpired);
  if (expired.length > 0)
    await change((drafts) => expired.forEach(({ key }) => drafts.delete(key)));
  return all
    .filter((draft) => draft.game === game && !isExpired(draft))
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** Stores a version of a draft in place of the one at `replaces`. The key is known before the write ends. */
export function storeDraft(
  record: DraftRecord,
  replaces: readonly string[] = [],
): { key: string; written: Promise<void> } {
  const key = `draft:${randomId()}`;
  const write = async (): Promise<void> =>
    change((drafts) => {
      drafts.put(v.parse(draftSchema, { ...record, format: FORMAT }), key);
      for (const old of replaces) drafts.delete(old);
    });
  return { key, written: write() };
}
