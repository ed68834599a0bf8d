/** Tells the server of each try at a published level, for its clear rate and its author's map. */

import { FEEDBACK_LIMITS } from '@/lib/api/community';
import type { Replay } from '@/lib/engine/replay';
import type { Result } from '@/lib/engine/run';
import { getDeviceCookie, postAttempt } from '../network/community';
import { sendsAttempts } from '../saves/profile';

/** For one visit to a level. An attempt that does not arrive is dropped, as no score depends on it. */
export function attemptSender(): (replay: Replay, result: Result) => void {
  let isWanted = true;
  // An attempt counts only with the cookie, and one that is sent as the page closes cannot wait for it.
  let queue = sendsAttempts.read() ? getDeviceCookie().catch(() => undefined) : Promise.resolve();
  async function send(replay: Replay, isWin: boolean): Promise<void> {
    // A win counts even after the most failures.
    if (!isWanted && !isWin) return;
    isWanted = (await postAttempt(replay)).more;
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
