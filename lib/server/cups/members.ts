/** Finding cups, and joining one. */

import { CUP_LIMITS, type CupLists, type CupSummary } from '@/lib/api/cups';
import { checkLimit } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { now } from '../clock';
import { plainCode } from '../secrets';
import {
  addMember,
  allCups,
  countMembers,
  isSealed,
  membershipOf,
  type Cups,
} from '../storage/cups';
import { withDatabase, write } from '../storage/database';
import type { Database } from '../storage/schema';
import type { SignedIn, Visitor } from '../visitor';
import { hasCode, visibleCup } from './access';
import { summaryOf } from './view';

const LISTED = 30;

async function summariesOf(db: Database, cups: Cups): Promise<CupSummary[]> {
  const summaries: CupSummary[] = [];
  for (const cup of await cups.limit(LISTED).execute()) summaries.push(await summaryOf(db, cup));
  return summaries;
}

export function listCups({ player }: Visitor): Promise<CupLists> {
  return withDatabase(async (db) => {
    const joined = db
      .selectFrom('cup_members')
      .select('cup_id')
      .where((eb) => eb.and({ player_id: player?.id ?? '', removed: 0 }));
    const others = allCups(db)
      .where((eb) => eb.and({ private: 0, cancelled: 0 }))
      .where('result', 'is', null)
      .where('closes_at', '>', now())
      .where('id', 'not in', joined)
      .where('organiser', 'is not', null)
      .where('organiser', 'not in', db.selectFrom('moderation_bans').select('subject'));
    return {
      own: await summariesOf(
        db,
        allCups(db).where('id', 'in', joined).orderBy('closes_at', 'desc'),
      ),
      public: await summariesOf(db, others.orderBy('closes_at')),
    };
  });
}

export function cupWithCode(code: string): Promise<CupSummary> {
  return withDatabase(async (db) => {
    const cup = await allCups(db).where('join_code', '=', plainCode(code)).executeTakeFirst();
    if (!cup) throw new Refusal('unknown', 'No cup has that join code');
    return summaryOf(db, cup);
  });
}

/** Joining again changes nothing. */
export async function join(id: string, visitor: SignedIn, code: string): Promise<void> {
  const cup = await visibleCup(id, visitor, code);
  if (!hasCode(cup, code)) throw new Refusal('forbidden', 'That is not this cup’s join code');
  if (!isSealed(cup)) throw new Refusal('forbidden', 'The cup is over');
  await write(async (db) => {
    const membership = await membershipOf(db, cup.id, visitor.player.id);
    if (membership === 'removed') {
      throw new Refusal('forbidden', 'The organiser has removed you from this cup');
    }
    if (membership) return;
    checkLimit('The cup', (await countMembers(db, cup.id)) + 1, CUP_LIMITS.members, 'members');
    await addMember(db, cup.id, visitor.player.id);
  });
}
