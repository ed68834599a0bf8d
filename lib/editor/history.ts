/** The steps that Undo and Redo go through, kept for a reload. Each game has one draft's at a time. */

import { createStore, get, set, type UseStore } from 'idb-keyval';
import { shaped } from '@/lib/engine/shape';
import type { DocumentAdapter } from './adapter';
import type { Steps, Work } from './document';

const FORMAT = 1;
/** Each way. They are all written again on every change. */
const KEPT_STEPS = 50;

interface Stored<Doc, Selection> extends Steps<Doc, Selection> {
  readonly format: number;
  /** The key of the version of the draft that the steps lead to and from. */
  readonly draft: string;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('statecade-history', 'history'));

/** Documents are stored as they are, so that what two steps share is written once. */
export function storeSteps<Doc, Selection>(
  game: string,
  draft: string,
  { past, future }: Steps<Doc, Selection>,
): Promise<void> {
  const steps = { past: past.slice(-KEPT_STEPS), future: future.slice(-KEPT_STEPS) };
  return set(game, { format: FORMAT, draft, ...steps }, store());
}

export async function storedSteps<Doc, Selection>(
  game: string,
  draft: string,
  adapter: DocumentAdapter<Doc, Selection>,
): Promise<Steps<Doc, Selection>> {
  const stored = await get<Stored<Doc, Selection>>(game, store());
  if (stored?.format !== FORMAT || stored.draft !== draft) return { past: [], future: [] };
  const checked = (works: readonly Work<Doc, Selection>[]): Work<Doc, Selection>[] =>
    works.flatMap((work) => {
      const doc = shaped(adapter.draftSchema, adapter.toDraft?.(work.doc) ?? work.doc);
      return doc === undefined ? [] : { ...work, doc };
    });
  return { past: checked(stored.past), future: checked(stored.future) };
}
