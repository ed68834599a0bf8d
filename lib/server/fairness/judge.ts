/** Deciding whether a run is flagged. `docs/fair-play.md` explains the thresholds. */

import type { Flag } from '@/lib/api/boards';
import type { Runs } from '../storage/runs';
import type { Database } from '../storage/schema';
import type { Evidence } from './evidence';
import { addFingerprints, countRuns, findHits, type Hit } from './fingerprints';
import { compare } from './passages';
import { repeatsSolution } from './solutions';
import { bitsForStretch } from './timing';

export interface Suspect {
  readonly game: string;
  readonly level: string;
  readonly level_hash: string;
  readonly device: string;
  /** Null for a guest. */
  readonly player_id: string | null;
}

export interface Verdict {
  readonly flag: Flag | null;
  /** The id of the run that a copy repeats. Null if it repeats a stored solution. */
  readonly copy_of: string | null;
}

/** The evidence needed of an exact match with a level's only other run. */
const EXACT_BITS = 11;

const isOwn = (run: Suspect, { device, player_id }: Hit): boolean =>
  device === run.device || (player_id !== null && player_id === run.player_id);

/** The runs that share most phrases come first. Among equals the player's own do, and then the earliest. */
function likeliestFirst(run: Suspect, hits: readonly Hit[]): Hit[] {
  const shared = new Map<string, number>();
  for (const { run_id } of hits) shared.set(run_id, (shared.get(run_id) ?? 0) + 1);
  const sharedBy = ({ run_id }: Hit): number => shared.get(run_id) ?? 0;
  return hits.toSorted(
    (a, b) =>
      sharedBy(b) - sharedBy(a) ||
      Number(isOwn(run, b)) - Number(isOwn(run, a)) ||
      (a.run_id < b.run_id ? -1 : 1),
  );
}

/** The likeliest of some hits that is too close a match to be chance. */
async function findMatch(
  db: Database,
  run: Suspect,
  { changes }: Evidence,
  hits: readonly Hit[],
): Promise<Hit | undefined> {
  // Twice as many runs make a chance match twice as likely, which takes one more bit to rule out.
  const crowdBits = Math.log2(Math.max(1, await countRuns(db, run)));
  return likeliestFirst(run, hits).find((hit) => {
    const { bits, isExact } = compare(hit, hit.sample);
    return bits >= crowdBits + (isExact ? EXACT_BITS : bitsForStretch(changes));
  });
}

/** The id of someone else's run that this one repeats, unless it is more like one of the player's own. */
async function findSource(
  db: Database,
  run: Suspect,
  evidence: Evidence,
  hits: readonly Hit[],
): Promise<string | null> {
  if (hits.every((hit) => isOwn(run, hit))) return null;
  const source = await findMatch(db, run, evidence, hits);
  return source && !isOwn(run, source) ? source.run_id : null;
}

/** Whether a run repeats one of some others, the player's own included. */
export async function repeatsAny(
  db: Database,
  run: Suspect,
  evidence: Evidence,
  others: Runs,
): Promise<boolean> {
  const hits = await findHits(db, run, evidence.samples);
  if (hits.length === 0) return false;
  const ids = hits.map(({ run_id }) => run_id);
  const among = await others.where('id', 'in', ids).execute();
  const theirs = hits.filter(({ run_id }) => among.some(({ id }) => id === run_id));
  return (await findMatch(db, run, evidence, theirs)) !== undefined;
}

/** Compares a run with the stored solutions, with the runs remembered so far, and with the solver. */
export async function judge(db: Database, run: Suspect, evidence: Evidence): Promise<Verdict> {
  if (await repeatsSolution(db, run, evidence)) return { flag: 'copy', copy_of: null };
  const copy_of = await findSource(db, run, evidence, await findHits(db, run, evidence.samples));
  if (copy_of !== null) return { flag: 'copy', copy_of };
  return { flag: evidence.hasSolverRhythm ? 'solver' : null, copy_of: null };
}

/**
 * Lets later runs be compared with a stored one. Call it in the transaction that stored the run.
 * A copy of another run is not remembered, so it never counts against the player whom it copied.
 */
export async function remember(
  db: Database,
  run: Suspect & { readonly id: string },
  evidence: Evidence,
): Promise<void> {
  const hits = await findHits(db, run, evidence.samples);
  if ((await findSource(db, run, evidence, hits)) !== null) return;
  const claimed = new Set(hits.map(({ sample }) => sample));
  const unclaimed = evidence.samples.filter((sample) => !claimed.has(sample));
  await addFingerprints(db, run, unclaimed);
}
