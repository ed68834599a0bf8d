import type { Receipt } from '@/lib/engine/board';
import { hashDevice, hashKey } from './device';
import { edition } from './editions';
import { judge } from './judge';
import { offerBest, rankOf } from './storage/bests';
import { withDatabase } from './storage/database';
import { keepLevel } from './storage/levels';
import { addRun, findRunByKey, type NewRun } from './storage/runs';
import type { Database, RunRow } from './storage/schema';
import type { Submission } from './submission';

export interface Acceptance {
  readonly receipt: Receipt;
  /** False when the submission's key had been used, and the receipt is that earlier run's. */
  readonly isNew: boolean;
}

async function accept(db: Database, run: RunRow, isNew: boolean): Promise<Acceptance> {
  const { id, score, ticks, jumps } = run;
  return { receipt: { id, rank: await rankOf(db, run, run), score, ticks, jumps }, isNew };
}

async function findRepeat(db: Database, keyHash: string): Promise<Acceptance | undefined> {
  const earlier = await findRunByKey(db, keyHash);
  return earlier && accept(db, earlier, false);
}

/** Re-runs a submission and stores the server's own result. `device` is the cookie's raw value. */
export async function submit(submission: Submission, device: string): Promise<Acceptance> {
  const { name, replay: sent, key } = submission;
  const keyHash = key === undefined ? null : hashKey(key);
  const repeat = keyHash && (await withDatabase((db) => findRepeat(db, keyHash)));
  if (repeat) return repeat;

  const level = await edition(sent.game, sent.level, sent.levelHash);
  const { standing, replay, ...figures } = judge(level, sent);
  const run: NewRun = {
    ...figures,
    game: replay.game,
    level: replay.level,
    level_hash: replay.levelHash,
    rules: replay.rules,
    device: hashDevice(device),
    name,
    key_hash: keyHash,
    replay: JSON.stringify(replay),
  };
  return withDatabase((db) =>
    db.transaction().execute(async (transaction) => {
      await keepLevel(transaction, run, level.files);
      const { row, isNew } = await addRun(transaction, run);
      if (isNew) await offerBest(transaction, row, standing);
      return accept(transaction, row, isNew);
    }),
  );
}
