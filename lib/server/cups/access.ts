/** Who may see a cup, manage it, and watch its runs. */

import { Refusal } from '@/lib/engine/refusal';
import { oneLine } from '@/lib/engine/text/plain';
import { sealed } from '../levels/generated';
import { plainCode } from '../secrets';
import { findCup, isDay, isSealed, membershipOf, stateOf, type StoredCup } from '../storage/cups';
import { withDatabase } from '../storage/database';
import type { RunFacts } from '../storage/runs';
import { isOwn, isVisitorBanned, type Visitor } from '../visitor';

export const noSuchCup = (): Refusal => new Refusal('unknown', 'There is no cup with that id');

export const hasCode = ({ join_code }: StoredCup, code = ''): boolean =>
  join_code === plainCode(code);

export async function canManage(cup: StoredCup, visitor: Visitor): Promise<boolean> {
  const hasRole = cup.organiser === visitor.player?.id || visitor.player?.role === 'moderator';
  return hasRole && !(await withDatabase((db) => isVisitorBanned(db, visitor)));
}

/** A private cup is unknown to all but its members, its managers and whoever has its join code. */
export async function visibleCup(id: string, visitor: Visitor, code?: string): Promise<StoredCup> {
  const cup = await withDatabase((db) => findCup(db, oneLine(id)));
  if (!cup || (isDay(cup) && stateOf(cup) === 'upcoming')) throw noSuchCup();
  if (!cup.private || (await canManage(cup, visitor))) return cup;
  const membership = await withDatabase((db) => membershipOf(db, cup.id, visitor.player?.id));
  if (membership === 'member' || (membership === null && hasCode(cup, code))) return cup;
  throw noSuchCup();
}

export async function managedCup(id: string, visitor: Visitor): Promise<StoredCup> {
  const cup = await visibleCup(id, visitor);
  if (!isDay(cup) && (await canManage(cup, visitor))) return cup;
  throw new Refusal('forbidden', 'Only the cup’s organiser may do this');
}

/** Refuses a run's inputs to all but its player and its cup's managers, while the cup is open. */
export async function checkUnsealed(run: RunFacts, visitor: Visitor): Promise<void> {
  const { cup_id } = run;
  const cup = cup_id === null ? undefined : await withDatabase((db) => findCup(db, cup_id));
  if (!cup || !isSealed(cup) || isOwn(visitor, run) || (await canManage(cup, visitor))) return;
  throw sealed('This replay', cup);
}
