/** Which subjects a moderator is shown: those that wait in a queue, and those that a search finds. */

import { sql, type RawBuilder } from 'kysely';
import { kindOf } from '@/lib/api/level-source';
import type { Case, QueueName, Queues, Subject } from '@/lib/api/moderation';
import { checkLimit } from '@/lib/engine/limits';
import { oneLine } from '@/lib/engine/text/plain';
import { nameKeys } from '../storage/name-keys';
import { isShown } from '../storage/authors';
import { withDatabase } from '../storage/database';
import { ID } from '../storage/ids';
import { mentioning, pageOf, playablePublications } from '../storage/publications';
import { allRuns } from '../storage/runs';
import type { Database } from '../storage/schema';
import { contains, fold } from '../storage/search';
import { casesOf } from './cases';
import { findDevice } from './subjects';

const CASES = 20;
const LONGEST_SEARCH = 80;

/** Each gives a subject's `kind` and `id`, and a `time` that is greater for a newer one. */
const WAITING: Readonly<Record<QueueName, RawBuilder<unknown>>> = {
  reports: sql`
    select kind, subject as id, max(id) as time from moderation_reports as reports
    where closed = 0 and (kind = 'name'
      or exists (select 1 from runs where runs.id = reports.subject and ${isShown('runs')})
      or exists (select 1 from publications
        where publications.level = reports.subject and ${isShown('publications')}))
    group by kind, subject`,
  masks: sql`
    select 'name' as kind, name as id, created_at as time from masked_names where status = 'waiting'
    union all
    select 'level', level, created_at from publications
    where mask = 'waiting' and status = 'listed' and ${isShown('publications')}`,
  flags: sql`
    select 'run' as kind, id, id as time from runs
    where flag is not null and reviewed = 0 and ${isShown('runs')}`,
};

async function queue(name: QueueName): Promise<Queues[QueueName]> {
  const waiting = sql`(${WAITING[name]}) as waiting`;
  const newest = sql<Subject>`select kind, id from ${waiting} order by time desc limit ${CASES}`;
  const counting = sql<{ total: number }>`select count(*) as total from ${waiting}`;
  const { rows } = await withDatabase((db) => newest.execute(db));
  const [counted] = (await withDatabase((db) => counting.execute(db))).rows;
  return { cases: await casesOf(rows), total: counted?.total ?? 0 };
}

export async function queues(): Promise<Queues> {
  return {
    reports: await queue('reports'),
    masks: await queue('masks'),
    flags: await queue('flags'),
  };
}

async function namesLike(db: Database, search: string): Promise<{ name: string }[]> {
  const device = await findDevice(db, search);
  if (device) {
    const sent = allRuns(db).where('device', '=', device).as('sent');
    return db.selectFrom(sent).select('name').distinct().limit(CASES).execute();
  }
  const players = db.selectFrom('claimed_players').where(contains('look_key', nameKeys(search)[0]));
  const guests = db
    .selectFrom('bests')
    .where('guest', '!=', '')
    .where(contains('words', fold(search)));
  return [
    ...(await players
      .select('name')
      .orderBy(sql`length(name)`)
      .limit(CASES)
      .execute()),
    ...(await guests.select('guest as name').distinct().limit(CASES).execute()),
  ];
}

async function subjectsLike(db: Database, search: string): Promise<Subject[]> {
  const names = new Set((await namesLike(db, search)).map(({ name }) => name));
  const { rows } = await pageOf(mentioning(playablePublications(db), search), { limit: CASES });
  return [
    ...(ID.test(search) ? [{ kind: 'run', id: search } as const] : []),
    ...(kindOf(search) === 'published' ? [{ kind: 'level', id: search } as const] : []),
    ...Array.from(names, (id) => ({ kind: 'name', id }) as const).slice(0, CASES),
    ...rows.map(({ level: id }) => ({ kind: 'level', id }) as const),
  ];
}

/** `typed` is part of a name or of a level's title, or the id of a run, a level or a device. */
export async function findCases(typed: string): Promise<Case[]> {
  const search = oneLine(typed);
  checkLimit('The search', search.length, LONGEST_SEARCH, 'characters');
  return search ? casesOf(await withDatabase((db) => subjectsLike(db, search))) : [];
}
