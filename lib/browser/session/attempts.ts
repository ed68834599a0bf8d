/** Tells the server of each try at a published level, for its clear rate and its author's map. */

import { FEEDBACK_LIMITS } from '@/lib/api/community';
import type { Replay } from '@/lib/engine/replay';
import type { Result } from '@/lib/engine/run';
import { postAttempt } from '../network/community';
import { sendsAttempts } from '../saves/profile';

/** For one visit to a level. An attempt that does not arrive is dropped, as no score depends on it. */
export function attemptSender(): (replay: Replay, result: Result) => void {
  let isWanted = true;
  let queue = Promise.resolve();
  async function send(replay: Replay, isWin: boolean): Promise<void> {
    // A win counts even after the most failures.
    if (!isWanted && !isWin) return;
    const first = await postAttempt(replay);
    // The answer to a device's very first request only gives it a cookie.
    isWanted = (first.more && !first.counted ? await postAttempt(replay) : first).more;
  }
  return (replay, { ticks, outcome }) => {
    const bytes = JSON.stringify({ replay }).length;
    if (!sendsAttempts.read() || ticks > FEEDBACK_LIMITS.ticks || bytes > FEEDBACK_LIMITS.bytes) {
      return;
    }
    // In order, since no attempt counts after a clear.
    queue = queue.then(() => send(replay, outcome === 'won')).catch(() => undefined);
  };
}
