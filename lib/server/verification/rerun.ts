import { createHash } from 'node:crypto';
import { listingOf, type Listing } from '@/lib/api/catalogue';
import { ID_PREFIXES } from '@/lib/api/level-source';
import { rankedSeed, type LevelText } from '@/lib/engine/course';
import { firstTicks, parseInputs } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { checkNewFiles } from '@/lib/engine/new-files';
import { listOf } from '@/lib/engine/pack';
import { qualifies, standing } from '@/lib/engine/ranking';
import { readPlayed } from '@/lib/engine/readings';
import { Refusal, type RefusalCode } from '@/lib/engine/refusal';
import { isAssisted, makeReplay, runReplay, type Budget, type Replay } from '@/lib/engine/replay';
import type { Result } from '@/lib/engine/run';
import { underRules } from '@/lib/engine/versions';
import { loadGame } from '@/lib/games';
import { evidenceOf, type Evidence } from '../fairness/evidence';
import { examineAttempt, type VerifiedAttempt } from './attempt';

/** A run to play on a level. Plain data, like its result, so that it can cross to a thread. */
export interface RerunTask {
  readonly level: LevelText;
  readonly replay: Omit<Replay, keyof LevelText>;
  /** How long its inputs last. */
  readonly ticks: number;
  /** Set for a level that is being published or revised, which gets the limits on new files. */
  readonly isNewText?: true;
  /** The device that is publishing the level, which then gets an id. */
  readonly publisher?: string;
  /** Set for a try that need not have finished. The answer is then a `VerifiedAttempt`. */
  readonly isAttempt?: true;
  /** If playing takes longer than this, the answer is `overstayed`. */
  readonly mostMs?: number;
}

/** What the server found by playing a run. */
export interface VerifiedRun {
  readonly result: Result;
  readonly standing: number;
  readonly listing: Listing;
  /** Set if the level was made in 1.0.0, and must be stored as this text to keep its hash. */
  readonly keptText?: LevelText;
  /** Rewritten by the server: only the inputs that were played, and nothing else that was sent. */
  readonly replay: Replay;
  readonly evidence: Evidence;
  /** The hash of each level in the course. */
  readonly hashes: readonly string[];
}

export type RerunResult =
  | VerifiedRun
  | VerifiedAttempt
  | { readonly refused: RefusalCode; readonly message: string }
  | { readonly overstayed: true };

class Overstayed extends Error {}

function budgetOf(mostMs = Infinity): Budget {
  const deadline = performance.now() + mostMs;
  return {
    ...LIMITS,
    check() {
      if (performance.now() > deadline) throw new Overstayed();
    },
  };
}

/**
 * The same text from the same device has the same id, so publishing is safe to repeat. It is worked
 * out here because hashing a large level would hold up the main thread.
 */
function publishedId(device: string, game: string, { files, index }: LevelText): string {
  const hash = createHash('sha256').update(JSON.stringify([device, game, files, index ?? 1]));
  return ID_PREFIXES.published + hash.digest('hex').slice(0, 12);
}

async function examine(task: RerunTask): Promise<VerifiedRun> {
  const { level, isNewText, publisher, mostMs } = task;
  const id = publisher ? publishedId(publisher, task.replay.game, level) : task.replay.level;
  const sent = { ...task.replay, level: id };
  const game = await loadGame(sent.game);
  if (isNewText) checkNewFiles(listOf(level.files));
  const { course: newest, text } = readPlayed(game, level, sent.levelHash);
  const course = underRules(game, newest, sent.rules);
  const result = runReplay(game, course, sent, budgetOf(mostMs));
  const listing = listingOf(game, sent.level, course, level.files);
  const seed = rankedSeed(course);
  if (isAssisted(sent)) throw new Refusal('unqualified', 'An assisted run is not ranked');
  if (sent.seed !== seed) {
    throw new Refusal('unqualified', `Only runs on the level's own seed, ${seed}, are ranked`);
  }
  if (!qualifies(listing.terms, result)) {
    const reason =
      result.outcome === 'lost' ? 'lost, and this board takes only wins' : 'unfinished';
    throw new Refusal('unqualified', `The run is ${reason}`);
  }
  const played = firstTicks(parseInputs(sent.inputs, game.buttons), result.ticks);
  const replay = makeReplay(game, sent.level, course, seed, played);
  const keptText = text.files === level.files ? undefined : text;
  const evidence = evidenceOf(game, played);
  const hashes = [...new Set(course.levels.map(({ hash }) => hash))];
  const { measure } = listing.terms;
  return {
    result,
    standing: standing(measure, result),
    listing,
    keptText,
    replay,
    evidence,
    hashes,
  };
}

/** Plays a run, refusing one that no board takes. It is the worker threads' entry. */
export async function rerun(task: RerunTask): Promise<RerunResult> {
  try {
    return await (task.isAttempt ? examineAttempt(task) : examine(task));
  } catch (error) {
    if (error instanceof Overstayed) return { overstayed: true };
    if (error instanceof Refusal) return { refused: error.code, message: error.message };
    throw error;
  }
}
