/** Runs on their way to the hosted board. One stays here until the server has taken or refused it. */

import * as v from 'valibot';
import type { Receipt } from '@/lib/api/boards';
import { messageOf } from '@/lib/engine/refusal';
import { replaySchema } from '@/lib/engine/replay';
import { postScore } from '../network/api';
import { affectsAllRequests, isRetryable, isSignedOut } from '../network/request';
import { isPresent, isSameOwner, noteSignedOut } from './account';
import { flagNotices } from './flag-notices';
import { boardKey, runsOn, type LocalRun } from './local-run';
import { playerName } from './profile';
import { Slot } from './slot';

const submissionSchema = v.object({
  key: v.string(),
  /** Null for a run that waits until the player gives a name. */
  name: v.nullable(v.string()),
  /** The id of the claimed player who made it. It waits while they are signed out. */
  player: v.optional(v.string()),
  /** The id of the cup that it was played for. */
  cup: v.optional(v.string()),
  replay: replaySchema,
});

export type Submission = v.InferOutput<typeof submissionSchema>;
type Named = Submission & { readonly name: string };

/** Oldest first. */
export const outbox = new Slot<Submission[]>('outbox', v.array(submissionSchema), []);

/** The submissions that can go now. One without a name takes the guest's, and never a claimed one. */
export function sendable(): Named[] {
  return outbox.read().flatMap((submission) => {
    const name = submission.name ?? playerName.read();
    return name === null || !isPresent(submission) ? [] : { ...submission, name };
  });
}

export function dequeue(key: string): void {
  outbox.update((waiting) => waiting.filter((other) => other.key !== key));
}

/** Keeps a run for sending. One that is waiting already keeps its place. */
export function enqueue(submission: Submission): void {
  const { key, player, replay } = submission;
  if (outbox.read().some((other) => other.key === key && isSameOwner(other, submission))) return;
  // Only the best of a board's nameless runs is worth sending.
  const isReplaced = (other: Submission): boolean =>
    other.key === key ||
    (!player && other.name === null && boardKey(other.replay) === boardKey(replay));
  outbox.update((waiting) => {
    const place = waiting.findIndex(isReplaced);
    return place < 0 ? [...waiting, submission] : waiting.with(place, submission);
  });
}

function changeRun({ key, replay }: Submission, change: Partial<LocalRun>): void {
  runsOn(replay).update((runs) =>
    runs.map((run) => (run.id === key ? { ...run, ...change } : run)),
  );
}

/** The keys of runs that the server has answered with a failure, which newer runs do not wait for. */
const failing = new Set<string>();

export interface SentRun extends Receipt {
  /** Why the run's cup would not take it, if it would not. */
  readonly refusal?: string;
}

/** A run that its cup refuses, as when it comes too late, is sent again as an ordinary one. */
async function send({ name, replay, key, player, cup }: Named): Promise<SentRun> {
  const run = { name, replay, key, player: player ?? null, cup };
  return postScore(run).catch(async (error: unknown) => {
    if (cup === undefined || isRetryable(error)) throw error;
    return { ...(await postScore({ ...run, cup: undefined })), refusal: messageOf(error) };
  });
}

async function deliver(submission: Named): Promise<SentRun> {
  const { key, name, player } = submission;
  // From here on the server may have the run under this name, even if its answer is lost.
  enqueue(submission);
  changeRun(submission, { name });
  try {
    const receipt = await send(submission);
    const { id, flag } = receipt;
    changeRun(submission, { sent: true, hostedId: id, flag: flag ?? undefined });
    if (flag) {
      const notice = { id, flag, name, player };
      flagNotices.update((notices) => [...notices.filter((other) => other.id !== id), notice]);
    }
    dequeue(key);
    return receipt;
  } catch (error) {
    if (player && isSignedOut(error)) noteSignedOut(player);
    // A run that is refused for good stays on the device's own board.
    else if (!isRetryable(error)) dequeue(key);
    else if (!affectsAllRequests(error)) failing.add(key);
    throw error;
  }
}

/** Tries each run in turn, and gives the last failure that is worth a retry, if there was one. */
async function deliverEach(keys: readonly string[]): Promise<unknown> {
  let failure: unknown;
  for (const key of keys) {
    // It may have been withdrawn or sent by another tab meanwhile.
    const submission = sendable().find((each) => each.key === key);
    if (!submission) continue;
    await deliver(submission).catch((error: unknown) => {
      if (affectsAllRequests(error)) throw error;
      if (isRetryable(error) && isPresent(submission)) failure = error;
    });
  }
  return failure;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs go one at a time, because the first answer sets the cookie that the rest must carry. */
function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Sends a run now, after those that were made before it. If that fails for the moment, it is kept. */
export function post(submission: Named): Promise<SentRun> {
  enqueue(submission);
  return inTurn(async () => {
    const keys = sendable().map(({ key }) => key);
    const older = keys.slice(0, Math.max(0, keys.indexOf(submission.key)));
    await deliverEach(older.filter((key) => !failing.has(key)));
    return deliver(submission);
  });
}

/** Sends all that can go. It fails if any run is left for a retry. */
export const flushOutbox = (): Promise<void> =>
  inTurn(async () => {
    const failure = await deliverEach(sendable().map(({ key }) => key));
    if (failure) throw failure;
  });
