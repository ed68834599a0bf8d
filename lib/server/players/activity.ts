/** What the hall shows of the boards. */

import type { Activity, RecordHolder } from '@/lib/api/players';
import { Refusal } from '@/lib/engine/refusal';
import { GAME_IDS } from '@/lib/games';
import { storedView, topRuns } from '../boards';
import { bylineOf, recentRuns, toOffered } from '../runs';
import { ownerOf } from '../storage/authors';
import { guestOf } from '../storage/best-rows';
import { withDatabase } from '../storage/database';
import { listOvertakers } from '../storage/ranks';
import { allRuns, latest, type RunFacts } from '../storage/runs';
import { isOwn, ownersOf, type Visitor } from '../visitor';

const ROWS = 5;
/** The recent runs are picked from this many, one for each player. */
const RECENT_POOL = 60;

/** Each player's runs, in the order in which the players first appear. */
function byPlayer(runs: readonly RunFacts[]): [RunFacts, ...RunFacts[]][] {
  const groups = new Map<string, [RunFacts, ...RunFacts[]]>();
  for (const run of runs) {
    const player = `${ownerOf(run)} ${guestOf(run)}`;
    if (!groups.get(player)?.push(run)) groups.set(player, [run]);
  }
  return [...groups.values()];
}

async function recordHolders(visitor: Visitor): Promise<RecordHolder[]> {
  return byPlayer(await topRuns(GAME_IDS, 'fair'))
    .sort((a, b) => b.length - a.length)
    .slice(0, ROWS)
    .map((runs) => ({ ...bylineOf(runs[0]), records: runs.length, mine: isOwn(visitor, runs[0]) }));
}

/** A signed-in player is told of their own bests alone, and not of the device's guests'. */
function overtakers(visitor: Visitor, since: number): Promise<RunFacts[]> {
  return withDatabase(async (db) => {
    const ids = await listOvertakers(db, ownersOf(visitor).slice(0, 1), storedView('fair'));
    if (ids.length === 0) return [];
    const news = allRuns(db).where('id', 'in', ids).where('created_at', '>', since);
    return (await latest(news, ids.length)).filter((run) => !isOwn(visitor, run)).slice(0, ROWS);
  });
}

/** `since` is an ISO 8601 time. */
export async function activity(visitor: Visitor, since?: string): Promise<Activity> {
  const time = since === undefined ? 0 : Date.parse(since);
  if (Number.isNaN(time)) throw new Refusal('malformed', 'The parameter "since" must be a time');
  const recent = byPlayer(await recentRuns(RECENT_POOL)).map(([run]) => run);
  return {
    holders: await recordHolders(visitor),
    recent: await toOffered(recent.slice(0, ROWS), visitor),
    beatenBy: await toOffered(await overtakers(visitor, time), visitor),
  };
}
