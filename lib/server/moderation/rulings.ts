/** What it means to hide, allow or dismiss each kind of subject. Each takes it out of the queues. */

import type { Subject } from '@/lib/api/moderation';
import { quote } from '@/lib/engine/refusal';
import { unmaskedListing } from '../levels/published';
import type { Database } from '../storage/schema';
import type { Edit, Plan } from './edits';
import { openReports } from './reports';
import { knownLevel, knownRun, knownSubject } from './subjects';

type Ruling = 'hide' | 'allow' | 'dismiss';

async function closeReports(db: Database, subject: Subject): Promise<Edit> {
  const ids = (await openReports(db, subject)).map(({ id }) => id);
  return { edit: 'reports', ids, closed: 1 };
}

async function ruleOnRun(db: Database, ruling: Ruling, id: string): Promise<Plan> {
  const { name, game, level } = await knownRun(db, id);
  const run = `a run by ${quote(name)} on ${game}/${level}`;
  const { summary, set } = {
    hide: { summary: `Hid ${run}`, set: { hidden: 1 } as const },
    allow: { summary: `Allowed ${run}`, set: { hidden: 0, flag: null } as const },
    dismiss: { summary: `Made no change to ${run}`, set: {} },
  }[ruling];
  return { summary, edits: [{ edit: 'run', id, set: { ...set, reviewed: 1 } }] };
}

async function ruleOnLevel(db: Database, ruling: Ruling, id: string): Promise<Plan> {
  const row = await knownLevel(db, id);
  const level = `the level ${quote(unmaskedListing(row).name)}`;
  const mask = row.mask === 'waiting' ? 'masked' : row.mask;
  const { summary, set } = {
    hide: { summary: `Hid ${level}`, set: { hidden: 1, mask } as const },
    allow: { summary: `Allowed ${level}`, set: { hidden: 0, mask: mask && 'allowed' } as const },
    dismiss: { summary: `Made no change to ${level}`, set: { mask } as const },
  }[ruling];
  return { summary, edits: [{ edit: 'level', id, set }] };
}

async function ruleOnName(db: Database, ruling: Ruling, name: string): Promise<Plan> {
  const masks = db.selectFrom('masked_names').select('status').where('name', '=', name);
  const before = (await masks.executeTakeFirst())?.status ?? null;
  const { summary, status } = {
    hide: { summary: `Masked the name ${quote(name)}`, status: 'masked' } as const,
    allow: { summary: `Allowed the name ${quote(name)}`, status: 'allowed' } as const,
    dismiss: {
      summary: `Made no change to the name ${quote(name)}`,
      status: before === 'waiting' ? 'masked' : before,
    } as const,
  }[ruling];
  return { summary, edits: [{ edit: 'mask', name, status }] };
}

const RULINGS = { run: ruleOnRun, level: ruleOnLevel, name: ruleOnName };

export async function rule(db: Database, ruling: Ruling, named: Subject): Promise<Plan> {
  const subject = await knownSubject(db, named);
  const { summary, edits } = await RULINGS[subject.kind](db, ruling, subject.id);
  return { summary, edits: [...edits, await closeReports(db, subject)] };
}
