/** Work on this device that may be the signed-in player's. It becomes theirs only when they say so. */

import type { Takeover } from '@/lib/api/players';
import { fetchTakeover, postTakeover } from '../network/account';
import { account } from '../saves/account';
import { runsOn } from '../saves/local-run';
import { flushOutbox, outbox, type Submission } from '../saves/outbox';
import { asPlayer } from './actions';
import { syncBests } from './bests';

/** What guests here have sent under the player's name. Waiting runs go first, so that they are listed. */
export async function findGuestWork(): Promise<Takeover> {
  await flushOutbox().catch(() => undefined);
  return asPlayer(fetchTakeover);
}

export async function takeOverGuestWork(): Promise<void> {
  await asPlayer(postTakeover);
  // The runs are the player's now, even if this device hears the details only later.
  await syncBests('all').catch(() => undefined);
}

/** Gives the signed-in player the runs that have no name, on the boards of these submissions. */
export function adoptNamelessRuns(submissions: readonly Submission[]): void {
  const player = account.read();
  if (!player) return;
  const owner = { name: player.name, player: player.id };
  for (const { key, replay } of submissions) {
    runsOn(replay).update((runs) =>
      runs.map((run) => (run.name === null ? { ...run, ...owner } : run)),
    );
    outbox.update((waiting) =>
      waiting.map((each) =>
        each.key === key && each.name === null ? { ...each, ...owner } : each,
      ),
    );
  }
}
