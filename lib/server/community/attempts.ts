/** Nameless tries at a published level, which give it a clear rate and its author a map. */

import { FEEDBACK_LIMITS, type AttemptReceipt, type Feedback } from '@/lib/api/community';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { keptLevel, playableLevel, unmaskedListing } from '../levels/published';
import { levelText } from '../levels/sources';
import { canCount, countAttempt, isAuthors, sampleAttempt } from '../storage/attempts';
import { sampleOf, triesOf } from '../storage/attempts';
import { withDatabase, write } from '../storage/database';
import { lockPublication } from '../storage/publications';
import { verifyAttempt } from '../verification/verify';
import { isOwn, type Visitor } from '../visitor';
import { toPublished } from './view';

const NOT_WANTED: AttemptReceipt = { counted: false, more: false };

/** `admitDevice` is called before a device's first attempt at the level is played, and may refuse it. */
export async function takeAttempt(
  id: string,
  replay: Replay,
  { device, player }: Visitor & { readonly device: string },
  admitDevice: () => Promise<void>,
): Promise<AttemptReceipt> {
  const row = await playableLevel(id);
  const by = { device, player_id: player?.id ?? null };
  const tries = await withDatabase((db) => triesOf(db, id, device));
  const { hash, rules } = unmaskedListing(row);
  const isOld = replay.game !== row.game || replay.levelHash !== hash || replay.rules !== rules;
  if (isOld || isAuthors(row, by) || !canCount(tries, true)) return NOT_WANTED;
  if (tries.attempts === 0) await admitDevice();

  const { won, ...attempt } = await verifyAttempt(await levelText(row.game, id, hash), replay);
  return write(async (db) => {
    const level = await lockPublication(db, id);
    if (level?.level_hash !== hash) return NOT_WANTED;
    const counted = await countAttempt(db, level, by, won);
    if (counted && attempt.setbacks.length > 0) await sampleAttempt(db, level, attempt);
    return { counted, more: !won && tries.attempts + 1 < FEEDBACK_LIMITS.attempts };
  });
}

export async function feedbackOn(id: string, visitor: Visitor): Promise<Feedback> {
  const row = await keptLevel(id);
  if (!isOwn(visitor, row))
    throw new Refusal('forbidden', 'Only its author sees a level’s attempts');
  return { level: toPublished(row, visitor), sample: await withDatabase((db) => sampleOf(db, id)) };
}
