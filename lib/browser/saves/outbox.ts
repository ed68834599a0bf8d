/** Runs on their way to the hosted board. One stays here until the server has taken or refused it. */

import * as v from 'valibot';
import type { Receipt } from '@/lib/api/boards';
import { replaySchema } from '@/lib/engine/replay';
import { postScore } from '../network/api';
import { isRetryable } from '../network/request';
import { runsOn } from './local-run';
import { Slot } from './slot';

const submissionSchema = v.object({ key: v.string(), name: v.string(), replay: replaySchema });

export type Submission = v.InferOutput<typeof submissionSchema>;

/** Oldest first. */
export const outbox = new Slot<Submission[]>('outbox', v.array(submissionSchema), []);

const isSame = (a: Submission, b: Submission): boolean => a.key === b.key && a.name === b.name;

const discard = (submission: Submission): void =>
  outbox.update((waiting) => waiting.filter((other) => !isSame(other, submission)));

async function deliver(submission: Submission): Promise<Receipt> {
  const { key, name, replay } = submission;
  try {
    const receipt = await postScore(name, replay, key);
    runsOn(replay).update((runs) =>
      runs.map((run) => (run.id === key && run.name === name ? { ...run, sent: true } : run)),
    );
    discard(submission);
    return receipt;
  } catch (error) {
    // A run that is refused for good stays on the device's own board.
    if (!isRetryable(error)) discard(submission);
    throw error;
  }
}

/** Sends the oldest submissions, stopping at `until` or at a failure that is worth a retry. */
async function deliverOldest(until?: Submission): Promise<void> {
  for (let [next] = outbox.read(); next && next.key !== until?.key; [next] = outbox.read()) {
    await deliver(next).catch((error: unknown) => {
      if (isRetryable(error)) throw error;
    });
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Submissions go in order, because the first one's answer sets the cookie that the rest must carry. */
function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Keeps a run for sending. One that is waiting already keeps its place. */
export function enqueue(submission: Submission): void {
  if (outbox.read().some((other) => isSame(other, submission))) return;
  outbox.update((waiting) =>
    waiting.some(({ key }) => key === submission.key)
      ? waiting.map((other) => (other.key === submission.key ? submission : other))
      : [...waiting, submission],
  );
}

/** Sends a run now. If that fails for the moment, the run is kept. */
export function post(submission: Submission): Promise<Receipt> {
  enqueue(submission);
  return inTurn(() => deliverOldest(submission).then(() => deliver(submission)));
}

export const flushOutbox = (): Promise<void> => inTurn(deliverOldest);
