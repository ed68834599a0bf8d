import { earnedBy } from '@/lib/api/awards';
import type { Receipt } from '@/lib/api/boards';
import { hashDevice, hashKey } from './device';
import { levelText, sourceOf } from './levels/sources';
import { offerBest, rankOf } from './storage/bests';
import { withDatabase, write } from './storage/database';
import { keepLevel } from './storage/levels';
import { addRun, findRunByKey, resultIn, type NewRun } from './storage/runs';
import type { Database, Player, RunRow } from './storage/schema';
import type { Submission } from './submission';
import type { VerifiedRun } from './verification/rerun';
import { verify } from './verification/verify';

export interface Acceptance {
  readonly receipt: Receipt;
  /** False when the submission's key had been used, and the receipt is that earlier run's. */
  readonly isNew: boolean;
}

export function runOf({ result, standing, listing, replay }: VerifiedRun, player: Player): NewRun {
  const { score, ticks, jumps, badges = [] } = result;
  const { game, level, levelHash: level_hash, rules } = replay;
  const figures = {
    score,
    ticks,
    jumps,
    standing,
    medal: earnedBy(listing, result),
    badges: badges.join(' '),
  };
  const text = JSON.stringify(replay);
  return { game, level, level_hash, rules, ...player, ...figures, key_hash: null, replay: text };
}

/** Puts a run on its board. Call it in a transaction that has kept the run's level. */
export async function enterRun(
  db: Database,
  run: NewRun,
): Promise<{ row: RunRow; isNew: boolean }> {
  const added = await addRun(db, run);
  if (!added.isNew) return added;
  await offerBest(db, added.row);
  await sourceOf(run.level).countRun?.(db, run.level);
  return added;
}

async function accept(db: Database, run: RunRow, isNew: boolean): Promise<Acceptance> {
  return { receipt: { id: run.id, rank: await rankOf(db, run, run), ...resultIn(run) }, isNew };
}

async function findRepeat(db: Database, keyHash: string): Promise<Acceptance | undefined> {
  const earlier = await findRunByKey(db, keyHash);
  return earlier && accept(db, earlier, false);
}

/** Re-runs a submission and stores the server's own result. `device` is the cookie's raw value. */
export async function submit(submission: Submission, device: string): Promise<Acceptance> {
  const { name, replay: sent, key } = submission;
  const key_hash = key === undefined ? null : hashKey(key);
  const repeat = key_hash && (await withDatabase((db) => findRepeat(db, key_hash)));
  if (repeat) return repeat;

  const level = await levelText(sent.game, sent.level, sent.levelHash);
  const verified = await verify(level, sent);
  const run = { ...runOf(verified, { device: hashDevice(device), name }), key_hash };
  return write(async (transaction) => {
    await keepLevel(transaction, run, level);
    const { row, isNew } = await enterRun(transaction, run);
    return accept(transaction, row, isNew);
  });
}
