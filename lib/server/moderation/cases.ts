/** What a moderator sees of a subject. Nothing here is masked. */

import type { Case, Person, Subject } from '@/lib/api/moderation';
import { unmaskedListing } from '../levels/published';
import { toTitled } from '../runs';
import { deviceId } from '../secrets';
import { withDatabase } from '../storage/database';
import { allPlayers, findPlayer, isBanned } from '../storage/players';
import { findPublication } from '../storage/publications';
import { allRuns, findRun, latest, type RunFacts } from '../storage/runs';
import type { Author, Database } from '../storage/schema';
import { listSignIns } from '../storage/sign-ins';
import { openReports } from './reports';

const MOST = { aliases: 20, guests: 9, reasons: 5 };

async function deviceOf(db: Database, device: string): Promise<Person['device']> {
  const names = db.selectFrom(allRuns(db).where('device', '=', device).as('sent')).select('name');
  const aliases = await names.distinct().orderBy('name').limit(MOST.aliases).execute();
  const banned = await isBanned(db, device);
  return { id: deviceId(device), banned, aliases: aliases.map(({ name }) => name) };
}

type Sender = Omit<Author, 'device'> & { readonly device?: string };

async function personOf(db: Database, { name, player_id, device }: Sender): Promise<Person> {
  const player = player_id === null ? undefined : await findPlayer(db, player_id);
  return {
    name,
    claimed: player !== undefined,
    moderator: player?.role === 'moderator',
    banned: await isBanned(db, player_id),
    device: device === undefined ? null : await deviceOf(db, device),
  };
}

type Findings = Pick<Case, 'text' | 'mask' | 'hidden'> & { run?: RunFacts; senders: Sender[] };

async function aboutRun(db: Database, id: string): Promise<Findings | undefined> {
  const run = await findRun(db, id);
  return run && { text: null, mask: null, hidden: Boolean(run.hidden), run, senders: [run] };
}

async function aboutLevel(db: Database, id: string): Promise<Findings | undefined> {
  const level = await findPublication(db, id);
  if (!level) return undefined;
  const { name, about } = unmaskedListing(level);
  const runs = allRuns(db).where('game', '=', level.game).where('level', '=', id);
  return {
    text: about ? `${name}: ${about}` : name,
    mask: level.mask,
    hidden: Boolean(level.hidden),
    run: await runs.orderBy('id').limit(1).executeTakeFirst(),
    senders: [level],
  };
}

async function aboutName(db: Database, name: string): Promise<Findings> {
  const player = await allPlayers(db).where('name', '=', name).executeTakeFirst();
  const asGuest = allRuns(db).where('runs.name', '=', name).where('player_id', 'is', null);
  const guests = await asGuest
    .clearSelect()
    .select('device')
    .distinct()
    .limit(MOST.guests)
    .execute();
  const senders: Sender[] = guests.map(({ device }) => ({ name, device, player_id: null }));
  let [run] = await latest(asGuest, 1);
  if (player) {
    const [own] = await latest(allRuns(db).where('player_id', '=', player.id), 1);
    const device = own?.device ?? (await listSignIns(db, player.id))[0]?.device;
    senders.unshift({ name, device, player_id: player.id });
    run = own ?? run;
  }
  const masks = db.selectFrom('masked_names').select('status').where('name', '=', name);
  const mask = (await masks.executeTakeFirst())?.status ?? null;
  return { text: name, mask, hidden: false, run, senders };
}

const FINDERS = { run: aboutRun, level: aboutLevel, name: aboutName };

async function caseOf(subject: Subject): Promise<Case | undefined> {
  const found = await withDatabase(async (db) => {
    const findings = await FINDERS[subject.kind](db, subject.id);
    const people: Person[] = [];
    for (const sender of findings?.senders ?? []) people.push(await personOf(db, sender));
    return findings && { ...findings, people, reports: await openReports(db, subject) };
  });
  if (!found) return undefined;
  const { text, mask, hidden, run, people, reports } = found;
  const [titled = null] = await toTitled(run ? [{ ...run, masked: 0 }] : [], {});
  const reasons = reports.flatMap(({ reason }) => reason || []).slice(0, MOST.reasons);
  return {
    ...{ ...subject, text, mask, hidden, people },
    run: titled,
    copyOf: run?.flag === 'copy' ? run.copy_of : null,
    reports: { count: reports.length, reasons },
  };
}

/** It leaves out a subject that does not exist. */
export async function casesOf(subjects: readonly Subject[]): Promise<Case[]> {
  const cases: (Case | undefined)[] = [];
  for (const { kind, id } of subjects) cases.push(await caseOf({ kind, id }));
  return cases.filter((each) => each !== undefined);
}
