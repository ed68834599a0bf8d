import type { Subject } from '@/lib/api/moderation';
import { oneLine } from '@/lib/engine/text/plain';
import { write } from '../storage/database';
import { newId } from '../storage/ids';
import type { Database, ReportRow } from '../storage/schema';
import { knownSubject } from './subjects';

/** A reporter counts once for a subject, so one whose report was dismissed cannot bring it back. */
export function report(subject: Subject, reason: string, reporter: string): Promise<void> {
  return write(async (db) => {
    const { kind, id } = await knownSubject(db, subject);
    await db
      .insertInto('moderation_reports')
      .values({ id: newId(), kind, subject: id, reporter, reason: oneLine(reason), closed: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** Newest first. */
export function openReports(db: Database, { kind, id }: Subject): Promise<ReportRow[]> {
  return db
    .selectFrom('moderation_reports')
    .selectAll()
    .where((eb) => eb.and({ kind, subject: id, closed: 0 }))
    .orderBy('id', 'desc')
    .execute();
}
