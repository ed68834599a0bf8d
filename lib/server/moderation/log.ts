/** The log of who did what. */

import type { LogEntry, LogPage } from '@/lib/api/moderation';
import { quote, Refusal } from '@/lib/engine/refusal';
import { isoTime, now } from '../clock';
import { readIdCursor } from '../paging';
import { ID, newId } from '../storage/ids';
import type { Database, LogRow } from '../storage/schema';
import { makeEdits, type Edit } from './edits';

const PAGE_ROWS = 50;

function toEntry(row: Omit<LogRow, 'reversal'>, isReversible: boolean): LogEntry {
  const { id, actor, summary, undone } = row;
  const status = undone ? 'undone' : isReversible ? 'undoable' : 'final';
  return { id, createdAt: isoTime(row.created_at), actor, summary, status };
}

/** Without a `reversal`, the entry is final. */
export async function addEntry(
  db: Database,
  actor: string | null,
  summary: string,
  reversal?: readonly Edit[],
): Promise<LogEntry> {
  const row = { id: newId(), created_at: now(), actor, summary, undone: 0 } as const;
  await db
    .insertInto('moderation_log')
    .values({ ...row, reversal: reversal && JSON.stringify(reversal) })
    .execute();
  return toEntry(row, reversal !== undefined);
}

/** Reverses an entry, and gives its summary. `check` may refuse the edits that this would take. */
export async function undoEntry(
  db: Database,
  id: string,
  check: (edits: readonly Edit[]) => Promise<void>,
): Promise<string> {
  const entries = db.selectFrom('moderation_log').selectAll().where('id', '=', id);
  const entry = ID.test(id) ? await entries.executeTakeFirst() : undefined;
  if (!entry) throw new Refusal('unknown', `The log has no entry ${quote(id)}`);
  if (entry.undone) throw new Refusal('forbidden', 'That has been undone already');
  if (entry.reversal === null) throw new Refusal('forbidden', 'That cannot be undone');
  const edits = JSON.parse(entry.reversal) as Edit[];
  await check(edits);
  await makeEdits(db, edits);
  await db.updateTable('moderation_log').set({ undone: 1 }).where('id', '=', id).execute();
  return entry.summary;
}

export async function logPage(db: Database, cursor?: string): Promise<LogPage> {
  const all = db
    .selectFrom('moderation_log')
    .select(['id', 'created_at', 'actor', 'summary', 'undone'])
    .select((eb) => eb('reversal', 'is not', null).as('isReversible'));
  const rows = await (cursor === undefined ? all : all.where('id', '<', readIdCursor(cursor)))
    .orderBy('id', 'desc')
    .limit(PAGE_ROWS + 1)
    .execute();
  const entries = rows.slice(0, PAGE_ROWS).map((row) => toEntry(row, Boolean(row.isReversible)));
  return { entries, next: (rows.length > PAGE_ROWS && entries.at(-1)?.id) || null };
}
