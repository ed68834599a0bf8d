/** A player takes over what guests on their device made under names that read like theirs. */

import type { Takeover } from '@/lib/api/players';
import { counted } from '@/lib/engine/display';
import { quote } from '@/lib/engine/refusal';
import { toPublished } from '../community/view';
import { makeEdits, type Edit } from '../moderation/edits';
import { guestNames, guestWork } from '../moderation/guest-work';
import { addEntry } from '../moderation/log';
import { readAlike } from '../storage/name-keys';
import { toTitled } from '../runs';
import { deviceId } from '../secrets';
import { withDatabase } from '../storage/database';
import { changeBoards } from '../storage/locks';
import { allPublications, pageOf } from '../storage/publications';
import { allRuns, latest } from '../storage/runs';
import type { Database } from '../storage/schema';
import type { SignedIn } from '../visitor';

const LISTED = 100;

async function offered(
  db: Database,
  { device, player }: SignedIn,
): Promise<{ runs: string[]; levels: string[] }> {
  const work = [];
  if (device === undefined) return { runs: [], levels: [] };
  for (const name of await guestNames(db, device)) {
    if (readAlike(name, player.name)) work.push(await guestWork(db, { device, name }, player.id));
  }
  return {
    runs: work.flatMap(({ runs }) => runs).sort(),
    levels: work.flatMap(({ levels }) => levels),
  };
}

export async function takeoverOffer(visitor: SignedIn): Promise<Takeover> {
  const { runs, levels, totals } = await withDatabase(async (db) => {
    const ids = await offered(db, visitor);
    // PostgreSQL refuses an empty list, and no id is empty.
    const newest = (all: string[]): string[] => ['', ...all.slice(-LISTED)];
    const theirLevels = allPublications(db).where('level', 'in', newest(ids.levels));
    return {
      runs: await latest(allRuns(db).where('id', 'in', newest(ids.runs)), LISTED),
      levels: (await pageOf(theirLevels, { limit: LISTED })).rows,
      totals: { runs: ids.runs.length, levels: ids.levels.length },
    };
  });
  return {
    runs: await toTitled(runs, visitor),
    levels: levels.map((row) => toPublished(row, visitor)),
    totals,
  };
}

/** A run sent again from a second device was flagged, but is no copy once one player has both. */
async function clearOwnCopies(db: Database, playerId: string): Promise<Edit[]> {
  const repeats = await db
    .selectFrom('runs')
    .innerJoin('runs as source', 'source.id', 'runs.copy_of')
    .select('runs.id')
    .where('runs.player_id', '=', playerId)
    .where('runs.flag', '=', 'copy')
    .where('runs.reviewed', '=', 0)
    .where('source.player_id', '=', playerId)
    .where('source.flag', 'is', null)
    .execute();
  return repeats.map(({ id }) => ({ edit: 'run', id, set: { flag: null } }));
}

/** It is logged, so that a moderator can reverse it. */
export function takeOver(visitor: SignedIn): Promise<Takeover['totals']> {
  const { id, name } = visitor.player;
  return changeBoards(async (db) => {
    const work = await offered(db, visitor);
    const totals = { runs: work.runs.length, levels: work.levels.length };
    if (totals.runs + totals.levels === 0) return totals;
    const set = { player_id: id, taken_by: id };
    const taking = await makeEdits(db, [
      { edit: 'author', ...work, set, back: { player_id: null } },
    ]);
    const clearing = await makeEdits(db, await clearOwnCopies(db, id));
    const what = `${counted(totals.runs, 'run')} and ${counted(totals.levels, 'level')}`;
    const summary = `Took over ${what} of the guest ${quote(name)} on device ${deviceId(visitor.device ?? '')}`;
    await addEntry(db, name, summary, [...clearing, ...taking]);
    return totals;
  });
}
