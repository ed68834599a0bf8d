/** Brings the signed-in player's bests from the server into this device's boards. */

import * as v from 'valibot';
import type { Account, KeptRun } from '@/lib/api/players';
import { fetchBests } from '../network/account';
import { isRetryable } from '../network/request';
import { account } from '../saves/account';
import { runsOn, type LocalRun } from '../saves/local-run';
import { outbox } from '../saves/outbox';
import { allSlotTexts, Slot } from '../saves/slot';

/** The last run that was fetched, and for whom. */
const lastFetched = new Slot(
  'device:last-fetched',
  v.nullable(v.object({ player: v.string(), run: v.string() })),
  null,
);

/** Changes the runs of every board that this device has. A board that stays the same is not written. */
function changeEveryBoard(change: (runs: LocalRun[]) => LocalRun[]): void {
  for (const name of Object.keys(allSlotTexts())) {
    const [kind, game = '', rules, levelHash = ''] = name.split(':');
    if (kind !== 'runs') continue;
    const board = runsOn({ game, rules: Number(rules), levelHash });
    const runs = board.read();
    if (JSON.stringify(change(runs)) !== JSON.stringify(runs)) board.update(change);
  }
}

/** Removes the copies that were fetched for players who have left. Runs made in this browser stay. */
export function dropFetchedBests(): void {
  const present = account.read()?.id;
  changeEveryBoard((runs) => runs.filter((run) => !run.fetched || run.player === present));
  const last = lastFetched.read();
  if (last && last.player !== present) lastFetched.update(() => null);
}

function asLocalRun(run: KeptRun, { id: player, name }: Account): LocalRun {
  const { id, won, score, ticks, jumps, badges, inputs } = run;
  return {
    ...{ id, name, player, won, score, ticks, jumps, badges, inputs },
    medal: run.medal ?? undefined,
    playedAt: run.createdAt,
    sent: true,
    hostedId: id,
    fetched: true,
  };
}

function withRun(runs: LocalRun[], fetched: KeptRun, player: Account): LocalRun[] {
  // Release 1.0.0 kept no `hostedId`, and nor does a run whose answer was lost.
  const isUnlinkedTwin = (run: LocalRun): boolean =>
    !run.hostedId &&
    !run.assist &&
    run.inputs === fetched.inputs &&
    (run.player ? run.player === player.id : run.sent);
  const twin = runs.find((run) => run.hostedId === fetched.id) ?? runs.find(isUnlinkedTwin);
  if (!twin) return [...runs, asLocalRun(fetched, player)];

  // A guest's run has been taken over. The tries that it beat were never sent, and go with it.
  // Left behind, the best of them would be sent as that guest's.
  const waiting = outbox.read().map(({ key }) => key);
  const isBeatenTry = (run: LocalRun): boolean =>
    !twin.player && !run.player && run.name === twin.name && !run.sent && !waiting.includes(run.id);
  const owner = { name: player.name, player: player.id };
  return runs.map((run) => {
    if (run === twin)
      return { ...run, ...owner, sent: true, hostedId: fetched.id, flag: undefined };
    return isBeatenTry(run) ? { ...run, ...owner } : run;
  });
}

async function fetchAfter(start: string | null, player: Account): Promise<void> {
  let cursor = start;
  do {
    const { runs, next } = await fetchBests(cursor);
    if (account.read()?.id !== player.id) return;
    for (const run of runs) runsOn(run).update((known) => withRun(known, run, player));
    const last = runs.at(-1);
    if (last) lastFetched.update(() => ({ player: player.id, run: last.id }));
    cursor = next;
  } while (cursor);
}

/**
 * Fetches the `new` bests since last time, or `all` of them. A takeover or a cleared flag adds old
 * runs, which only `all` finds. It also puts the player's present name on their runs.
 */
export async function syncBests(which: 'new' | 'all'): Promise<void> {
  dropFetchedBests();
  const player = account.read();
  if (!player) return;
  const { id, name } = player;
  changeEveryBoard((runs) => runs.map((run) => (run.player === id ? { ...run, name } : run)));

  const last = lastFetched.read();
  const cursor = which === 'new' && last?.player === id ? last.run : null;
  await fetchAfter(cursor, player).catch((error: unknown) => {
    // The cursor's run may be gone, as after the host has restored a backup.
    if (cursor && !isRetryable(error)) return fetchAfter(null, player);
    throw error;
  });
}
