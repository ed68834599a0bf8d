import * as v from 'valibot';
import { awardHeld } from '@/lib/api/awards';
import type { Listing } from '@/lib/api/catalogue';
import { traitsOf } from '@/lib/api/level-source';
import { rankedSeed } from '@/lib/engine/course';
import type { Measure } from '@/lib/engine/game';
import { compareRuns } from '@/lib/engine/ranking';
import { REPLAY_FORMAT, type Replay } from '@/lib/engine/replay';
import type { Progress } from '@/lib/play/run-controller';
import { badgesOf, boardKey, inOrder, runsOn, type LocalRun } from './local-run';
import { dequeue, enqueue, post } from './outbox';
import { assistSchema, playerName } from './profile';
import { Slot } from './slot';

/** A board keeps this many of the best runs, and also the best with each name, each medal and each badge, and the fastest. */
const KEPT_RUNS = 10;

/** Whether a run has a badge that no better run under its name has. `runs` are in order. */
function addsBadge(run: LocalRun, runs: readonly LocalRun[]): boolean {
  const own = runs.filter(({ name }) => name === run.name);
  return badgesOf(run).some((badge) => own.find((each) => badgesOf(each).includes(badge)) === run);
}

/** An unfinished run as it is stored. */
export interface SavedProgress extends Progress {
  /** Its world as text, if its game writes one. */
  readonly checkpoint?: string;
}

const progressSchema = v.nullable(
  v.object({
    inputs: v.string(),
    ticks: v.number(),
    assist: v.optional(assistSchema),
    checkpoint: v.optional(v.string()),
  }),
);

/** What this device holds of one version of a level. */
export class LocalBoard {
  /** Best first. */
  readonly runs: Slot<LocalRun[]>;
  /** A run that was left unfinished. That of a short level is kept only while its tab is open. */
  readonly progress: Slot<SavedProgress | null>;
  readonly measure: Measure;
  /** Whether the server has a board for the level too. */
  readonly isHosted: boolean;
  private readonly heading: Omit<Replay, 'inputs'>;

  constructor(
    game: string,
    readonly level: Listing,
  ) {
    const { id, hash: levelHash, rules, terms } = level;
    this.measure = terms.measure;
    this.isHosted = traitsOf(id).hasHostedBoard;
    const seed = rankedSeed(level);
    this.heading = { format: REPLAY_FORMAT, game, rules, level: id, levelHash, seed };
    this.runs = runsOn(this.heading, this.measure);
    this.progress = new Slot(`progress:${boardKey(this.heading)}`, progressSchema, null, {
      forTab: !terms.long,
    });
  }

  replayOf({ inputs, assist }: LocalRun): Replay {
    return { ...this.heading, inputs, assist };
  }

  /** Adds a run, or replaces the one with its id. */
  keep(run: LocalRun): void {
    this.runs.update((runs) =>
      inOrder(this.measure, [...runs.filter(({ id }) => id !== run.id), run]).filter(
        (each, place, all) =>
          place < KEPT_RUNS ||
          addsBadge(each, all) ||
          all.find((other) => other.name === each.name) === each ||
          all.find((other) => awardHeld(this.level, other) === awardHeld(this.level, each)) ===
            each ||
          all.every((other) => other.ticks >= each.ticks),
      ),
    );
  }

  /** Takes back a run that has not reached the hosted board. */
  withdraw(id: string): void {
    this.runs.update((runs) => runs.filter((run) => run.id !== id));
    dequeue(id);
  }

  /** Whether a run beats all that the hosted board has had from this device under a name, or adds a badge. */
  isWorthSending(run: LocalRun, name: string): boolean {
    const sent = this.runs
      .read()
      .filter((other) => other.sent && other.name === name && other.id !== run.id);
    return (
      sent.every((other) => compareRuns(this.measure, run, other) < 0) ||
      badgesOf(run).some((badge) => !sent.flatMap(badgesOf).includes(badge))
    );
  }

  /** Sends a run to the hosted board, and gives the rank of that name's best. */
  async send(run: LocalRun, name: string): Promise<number> {
    this.keep({ ...run, name });
    return (await post({ key: run.id, name, replay: this.replayOf(run) })).rank;
  }

  /** Queues each name's best and its runs with badges, if they have not gone yet. A run without a name is the present player's. */
  sendBests(): void {
    if (!this.isHosted) return;
    const seen = new Set<string | null>();
    const runs = this.runs.read();
    for (const run of runs) {
      const name = run.name ?? playerName.read();
      if (run.assist || (seen.has(name) && !addsBadge(run, runs))) continue;
      seen.add(name);
      if (run.sent) continue;
      if (name !== run.name) this.keep({ ...run, name });
      enqueue({ key: run.id, name, replay: this.replayOf(run) });
    }
  }
}
