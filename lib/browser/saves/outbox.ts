/** Runs on their way to the hosted board. One stays here until the server has taken or refused it. */

import * as v from 'valibot';
import type { Receipt } from '@/lib/engine/board';
import { replaySchema } from '@/lib/engine/replay';
import { postScore } from '../api';
import { isPassing } from '../request';
import { runsOn } from './local-run';
import { Slot } from './slot';

const letterSchema = v.object({ key: v.string(), name: v.string(), replay: replaySchema });

export type Letter = v.InferOutput<typeof letterSchema>;

/** Oldest first. */
export const outbox = new Slot<Letter[]>('outbox', v.array(letterSchema), []);

const isSame = (a: Letter, b: Letter): boolean => a.key === b.key && a.name === b.name;

const discard = (letter: Letter): void =>
  outbox.update((letters) => letters.filter((other) => !isSame(other, letter)));

async function deliver(letter: Letter): Promise<Receipt> {
  const { key, name, replay } = letter;
  try {
    const receipt = await postScore(name, replay, key);
    runsOn(replay).update((runs) =>
      runs.map((run) => (run.id === key && run.name === name ? { ...run, sent: true } : run)),
    );
    discard(letter);
    return receipt;
  } catch (error) {
    // A run that is refused for good stays on the device's own board.
    if (!isPassing(error)) discard(letter);
    throw error;
  }
}

/** Delivers the oldest letters, stopping at `until` or at a failure that will pass. */
async function deliverOldest(until?: Letter): Promise<void> {
  for (let [next] = outbox.read(); next && next.key !== until?.key; [next] = outbox.read()) {
    await deliver(next).catch((error: unknown) => {
      if (isPassing(error)) throw error;
    });
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Letters go in order, because the first one's answer sets the cookie that the rest must carry. */
function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Keeps a run for sending. One that is waiting already keeps its place. */
export function enqueue(letter: Letter): void {
  if (outbox.read().some((other) => isSame(other, letter))) return;
  outbox.update((letters) =>
    letters.some(({ key }) => key === letter.key)
      ? letters.map((other) => (other.key === letter.key ? letter : other))
      : [...letters, letter],
  );
}

/** Sends a run now. If that fails for the moment, the run is kept. */
export function post(letter: Letter): Promise<Receipt> {
  enqueue(letter);
  return inTurn(() => deliverOldest(letter).then(() => deliver(letter)));
}

export const flushOutbox = (): Promise<void> => inTurn(deliverOldest);
