/** The current level, one for each game, kept in IndexedDB so that it survives a reload. */

import { createStore, get, promisifyRequest, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { shaped } from '@/lib/engine/shape';

const FORMAT = 1;

export interface Draft<Doc> {
  readonly id: string;
  readonly doc: Doc;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('statecade-drafts', 'drafts'));

/** A draft that cannot be read is set aside under another key, and reported by an error. */
export async function loadDraft<Doc>(
  game: string,
  schema: v.GenericSchema<unknown, Doc>,
): Promise<Draft<Doc> | null> {
  const record = await get<unknown>(game, store());
  if (record === undefined) return null;
  const envelope = v.object({ format: v.literal(FORMAT), id: v.string(), doc: v.unknown() });
  const draft = shaped(envelope, record);
  const doc = shaped(schema, draft?.doc);
  if (draft && doc !== undefined) return { id: draft.id, doc };
  const aside = `unreadable:${Date.now()}:${game}`;
  await set(aside, record, store());
  throw new Error(`It is in a form that this version does not know, and is kept as "${aside}"`);
}

export async function saveDraft<Doc>(game: string, draft: Draft<Doc>): Promise<void> {
  await store()('readwrite', (drafts) => {
    drafts.put({ format: FORMAT, ...draft }, game);
    // Left to commit by itself it waits on the page, which a reload may be about to end.
    drafts.transaction.commit();
    return promisifyRequest(drafts.transaction);
  });
}
