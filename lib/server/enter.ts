/** Putting a verified run on its board. */

import { sql } from 'kysely';
import { awardHeld, earnedBy } from '@/lib/api/awards';
import { isSameVersion, listingsByVersion } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import { POINTS } from '@/lib/api/players';
import type { Figures } from '@/lib/engine/ranking';
import type { Evidence } from './fairness/evidence';
import { judge, remember } from './fairness/judge';
import { isResent } from './fairness/resent';
import { sourceOf } from './levels/sources';
import { screenName } from './moderation/masks';
import { offeredListing } from './runs';
import { offerBest } from './storage/bests';
import { offerPoints } from './storage/points';
import { addRun, allRuns, type NewRun, type RunFacts } from './storage/runs';
import type { Author, BoardKey, Database, RunRow } from './storage/schema';
import type { VerifiedRun } from './verification/rerun';

/** What a run is worth in the overall ranking, where only shipped levels count. */
export async function pointsFor(run: BoardKey & Figures & Pick<RunRow, 'medal'>): Promise<number> {
  const today = kindOf(run.level) === 'shipped' ? await offeredListing(run) : undefined;
  const played = { hash: run.level_hash, rules: run.rules };
  const level = today && listingsByVersion(today).find((each) => isSameVersion(each, played));
  const award = level && awardHeld(level, run);
  return award ? POINTS[award] : 0;
}

export async function runOf(verified: VerifiedRun, author: Author): Promise<NewRun> {
  const { result, standing, listing, replay } = verified;
  const { score, ticks, jumps, outcome, badges = [] } = result;
  const { game, level, levelHash: level_hash, rules } = replay;
  const run = {
    game,
    level,
    level_hash,
    rules,
    score,
    ticks,
    jumps,
    medal: earnedBy(listing, result),
  };
  return {
    ...run,
    ...author,
    standing,
    won: outcome === 'won' ? 1 : 0,
    points: await pointsFor(run),
    badges: badges.join(' '),
    key_hash: null,
    replay: JSON.stringify(replay),
  };
}

async function repeatsHidden(db: Database, run: NewRun, evidence: Evidence): Promise<boolean> {
  const hidden = allRuns(db)
    .where('hidden', '=', sql.lit(1))
    .where('level_hash', '=', run.level_hash);
  return (await hidden.limit(1).execute()).length > 0 && isResent(db, run, evidence, hidden);
}

/** Gives a stored run that has been judged its place among the others. */
export async function placeRun(db: Database, run: RunFacts, evidence: Evidence): Promise<void> {
  await remember(db, run, evidence);
  await screenName(db, run.name);
  await offerBest(db, run);
}

/**
 * Judges a run, stores it and ranks it, unless another request has just used its key. Call it in a
 * transaction that holds `lockEntry` and has kept the run's level.
 */
export async function enterRun(
  db: Database,
  run: NewRun & Partial<Pick<RunRow, 'cup_id' | 'counts'>>,
  evidence: Evidence,
): Promise<RunFacts | undefined> {
  const hidden = (await repeatsHidden(db, run, evidence)) ? 1 : 0;
  const id = await addRun(db, { ...run, ...(await judge(db, run, evidence)), hidden });
  if (id === undefined) return undefined;
  const stored = await allRuns(db).where('id', '=', id).executeTakeFirstOrThrow();
  await placeRun(db, stored, evidence);
  await offerPoints(db, { ...run, id });
  await sourceOf(run.level).countRun?.(db, stored);
  return stored;
}
