import { listingOf, type Listing } from '@/lib/api/catalogue';
import { rankedSeed, readCourse, type LevelText } from '@/lib/engine/course';
import { eachTick, parseInputs, record, type Hold } from '@/lib/engine/input';
import { qualifies, standing } from '@/lib/engine/ranking';
import { Refusal, type RefusalCode } from '@/lib/engine/refusal';
import { isAssisted, makeReplay, runReplay, type Budget, type Replay } from '@/lib/engine/replay';
import type { Result } from '@/lib/engine/run';
import { underRules } from '@/lib/engine/versions';
import { loadGame } from '@/lib/games';

/** A run to play on a level. Plain data, like its result, so that it can cross to a thread. */
export interface RerunTask {
  readonly level: LevelText;
  readonly replay: Omit<Replay, keyof LevelText>;
  /** The default is the limits themselves. */
  readonly budget?: Budget;
}

/** What the server found by playing a run. */
export interface VerifiedRun {
  readonly result: Result;
  readonly standing: number;
  readonly listing: Listing;
  /** Rewritten by the server: only the inputs that were played, and nothing else that was sent. */
  readonly replay: Replay;
}

export type RerunResult = VerifiedRun | { readonly refused: RefusalCode; readonly message: string };

function firstTicks(holds: readonly Hold[], ticks: number): Hold[] {
  const kept: Hold[] = [];
  let left = ticks;
  for (const input of eachTick(holds)) {
    if (left-- === 0) break;
    record(kept, input);
  }
  return kept;
}

async function examine({ level, replay: sent, budget }: RerunTask): Promise<VerifiedRun> {
  const game = await loadGame(sent.game);
  const course = underRules(game, readCourse(game, level.files, level.index), sent.rules);
  const result = runReplay(game, course, sent, budget);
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
  return { result, standing: standing(listing.terms.measure, result), listing, replay };
}

/** Plays a run, refusing one that no board takes. It is pure, and the worker threads' entry. */
export async function rerun(task: RerunTask): Promise<RerunResult> {
  try {
    return await examine(task);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.code, message: error.message };
    throw error;
  }
}
