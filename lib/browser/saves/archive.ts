/** All that this browser has saved, as one file. Importing adds to what is here, and loses nothing. */

import { createStore, entries, get, set } from 'idb-keyval';
import * as v from 'valibot';
import { parseJson } from '@/lib/engine/json';
import { Refusal } from '@/lib/engine/refusal';
import { shaped } from '@/lib/engine/shape';
import { account } from './account';
import { allSlotTexts, rewriteSlot, SAVE_FORMAT, valueIn } from './slot';

const KIND = 'statecade-saves';
const FORMAT = 1;
export const ARCHIVE_BYTES = 256 * 1024 * 1024;

/** The IndexedDB stores, each in a database named after it. What they hold is plain JSON. */
const STORES = ['levels', 'drafts'] as const;
const storeNamed = (name: string): ReturnType<typeof createStore> =>
  createStore(`statecade-${name}`, name);

const records = v.record(v.string(), v.unknown());
const archiveSchema = v.object({
  kind: v.literal(KIND),
  format: v.literal(FORMAT),
  /** Each slot's stored text, as it is, so that even what cannot be read travels. */
  slots: v.record(v.string(), v.string()),
  levels: records,
  drafts: records,
});

/** Slots named `device:`, such as who is signed in, are true of one browser alone and never travel. */
const portable = (slots: Record<string, string>): [string, string][] =>
  Object.entries(slots).filter(([name]) => !name.startsWith('device:'));

export async function exportSaves(): Promise<string> {
  // Where IndexedDB is blocked, nothing was ever stored in it.
  const read = async (name: string): Promise<[string, object]> => [
    name,
    Object.fromEntries(
      await Promise.resolve()
        .then(() => entries<string, unknown>(storeNamed(name)))
        .catch(() => []),
    ),
  ];
  const stores = Object.fromEntries(await Promise.all(STORES.map(read)));
  const slots = Object.fromEntries(portable(allSlotTexts()));
  return JSON.stringify({ kind: KIND, format: FORMAT, slots, ...stores });
}

const listSchema = v.array(
  v.looseObject({ id: v.optional(v.string()), key: v.optional(v.string()) }),
);
const progressSchema = v.nullable(v.looseObject({ ticks: v.number() }));

/** Lists of runs are joined, a saved run gives way only to a longer one, and settings are replaced. */
function merge(name: string, ours: string, theirs: string): string | null {
  if (valueIn(ours, v.unknown()) === undefined || valueIn(theirs, v.unknown()) === undefined)
    return null;
  if (name.startsWith('progress:')) {
    const ticks = (text: string): number => valueIn(text, progressSchema)?.ticks ?? -1;
    return ticks(theirs) > ticks(ours) ? theirs : ours;
  }
  const [own, other] = [valueIn(ours, listSchema), valueIn(theirs, listSchema)];
  if (!own && !other) return theirs;
  if (!own || !other) return null;
  const known = new Set(own.map(({ id, key }) => id ?? key));
  const value = [...own, ...other.filter(({ id, key }) => !known.has(id ?? key))];
  return JSON.stringify({ format: SAVE_FORMAT, value });
}

/** A record that differs from the one here under its key is kept beside it, as a copy. */
async function importRecord(name: string, key: string, record: unknown): Promise<void> {
  const store = storeNamed(name);
  const ours = await get<unknown>(key, store);
  if (ours === undefined) return set(key, record, store);
  if (JSON.stringify(ours) === JSON.stringify(record)) return;
  const id = `${key}-copy`;
  return importRecord(name, id, name === 'levels' ? { ...(record as object), id } : record);
}

/** Refuses a file that is not whole, before it changes anything. */
export async function importSaves(text: string): Promise<void> {
  const json = parseJson(
    text,
    'The file does not hold Statecade saves: it is not JSON, or was cut short',
  );
  const archive = shaped(archiveSchema, json);
  if (!archive) {
    const isLater = v.is(
      v.object({ kind: v.literal(KIND), format: v.pipe(v.number(), v.gtValue(FORMAT)) }),
      json,
    );
    throw new Refusal(
      'malformed',
      isLater ? 'The file is from a later release' : 'The file does not hold Statecade saves',
    );
  }
  for (const [name, theirs] of portable(archive.slots)) {
    // A signed-in player goes on playing as themselves, not as the file's guest.
    if (name === 'name' && account.read()) continue;
    rewriteSlot(name, theirs, (ours) => merge(name, ours, theirs));
  }
  for (const name of STORES) {
    for (const [key, record] of Object.entries(archive[name]))
      await importRecord(name, key, record);
  }
}
