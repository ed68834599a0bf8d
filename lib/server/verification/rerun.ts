import { listingOf, type Listing } from '@/lib/api/catalogue';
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

/** A run to play on a level. Plain data, like its result, so that it can cross to a thread. */
export interface RerunTask {
  readonly level: LevelText;
  readonly replay: Omit<Replay, keyof LevelText>;
  /** How long its inputs last. */
  readonly ticks: number;
  /** Whether the level is being published, and so is held to the limits on new files. */
  readonly isNew?: boolean;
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
}

export type RerunResult =
  | VerifiedRun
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

async function examine({ level, replay: sent, isNew, mostMs }: RerunTask): Promise<VerifiedRun> {
  const game = await loadGame(sent.game);
  if (isNew) checkNewFiles(listOf(level.files));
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
  return { result, standing: standing(listing.terms.measure, result), listing, keptText, replay };
}

/** Plays a run, refusing one that no board takes. It is the worker threads' entry. */
export async function rerun(task: RerunTask): Promise<RerunResult> {
  try {
    return await examine(task);
  } catch (error) {
    if (error instanceof Overstayed) return { overstayed: true };
    if (error instanceof Refusal) return { refused: error.code, message: error.message };
    throw error;
  }
}
