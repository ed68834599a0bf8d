import type { Receipt, View } from '@/lib/api/boards';
import { storedView } from './boards';
import { cupOutcome, entryFor } from './cups/entry';
import { enterRun, runOf } from './enter';
import { levelText } from './levels/sources';
import { bylineOf, resultOf } from './runs';
import { hashKey } from './secrets';
import { ownerOf } from './storage/authors';
import { ALL_TIME, guestOf } from './storage/best-rows';
import { withDatabase, write } from './storage/database';
import { keepLevel } from './storage/levels';
import { lockEntry } from './storage/locks';
import { rankOf } from './storage/ranks';
import { findRunByKey, type RunFacts } from './storage/runs';
import type { Author, Database } from './storage/schema';
import type { Submission } from './submission';
import { verify } from './verification/verify';

export interface Acceptance {
  readonly receipt: Receipt;
  readonly won: boolean;
  /** False when the submission's key had been used, and the receipt is that earlier run's. */
  readonly isNew: boolean;
}

async function receiptFor(db: Database, run: RunFacts): Promise<Receipt> {
  const player = { owner: ownerOf(run), guest: guestOf(run) };
  const rankIn = (view: View): Promise<number | null> =>
    rankOf(db, { ...run, view: storedView(view), week: ALL_TIME }, player);
  const rank = run.hidden ? 0 : ((await rankIn('all')) ?? 0);
  const fairRank = await rankIn('fair');
  return { ...resultOf(run), ...bylineOf(run), rank, fairRank, ...(await cupOutcome(db, run)) };
}

async function findRepeat(db: Database, keyHash: string | null): Promise<Acceptance | undefined> {
  const earlier = keyHash === null ? undefined : await findRunByKey(db, keyHash);
  return (
    earlier && { receipt: await receiptFor(db, earlier), won: earlier.won === 1, isNew: false }
  );
}

/** Re-runs a submission and stores the server's own result. */
export async function submit(
  { replay: sent, key, cup }: Submission,
  author: Author,
): Promise<Acceptance> {
  const key_hash = key === undefined ? null : hashKey(key);
  const repeat = await withDatabase((db) => findRepeat(db, key_hash));
  if (repeat) return repeat;

  const level = await levelText(sent.game, sent.level, sent.levelHash);
  const verified = await verify(level, sent);
  const run = { ...(await runOf(verified, author)), key_hash };
  return write(async (db) => {
    await lockEntry(db, ownerOf(run), run.level_hash);
    await keepLevel(db, run, level);
    const entry = await entryFor(db, run, verified.evidence, cup);
    const stored = await enterRun(db, { ...run, ...entry }, verified.evidence);
    if (stored)
      return { receipt: await receiptFor(db, stored), won: stored.won === 1, isNew: true };
    return (await findRepeat(db, key_hash)) as Acceptance;
  });
}
