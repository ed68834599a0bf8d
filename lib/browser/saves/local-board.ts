import * as v from 'valibot';
import { awardHeld } from '@/lib/api/awards';
import type { Listing } from '@/lib/api/catalogue';
import { traitsOf } from '@/lib/api/level-source';
import { rankedSeed } from '@/lib/engine/course';
import type { Measure } from '@/lib/engine/game';
import { compareRuns } from '@/lib/engine/ranking';
import { REPLAY_FORMAT, type Replay } from '@/lib/engine/replay';
import type { Progress } from '@/lib/play/run-controller';
import { isPresent, isSameOwner, type Owner } from './account';
import { badgesOf, boardKey, inOrder, runsOn, type LocalRun } from './local-run';
import { dequeue, enqueue, post, type SentRun } from './outbox';
import { assistSchema, playerName } from './profile';
import { Slot } from './slot';

/** A board keeps this many of the best runs, and also the best of each owner, with each medal and each badge, and the fastest. */
const KEPT_RUNS = 10;

/** Whether one run can make another not worth sending. A flagged run never does that to an unflagged one. */
const competes = (a: LocalRun, b: LocalRun): boolean => isSameOwner(a, b) && !a.flag === !b.flag;

/** Whether a run has a badge that no better run of its owner has. `runs` are in order. */
function addsBadge(run: LocalRun, runs: readonly LocalRun[]): boolean {
  const own = runs.filter((other) => competes(other, run));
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
    isLocalOnly = false,
  ) {
    const { id, hash: levelHash, rules, terms } = level;
    this.measure = terms.measure;
    this.isHosted = traitsOf(id).hasHostedBoard && !isLocalOnly;
    const seed = rankedSeed(level);
    this.heading = { format: REPLAY_FORMAT, game, rules, level: id, levelHash, seed };
    this.runs = runsOn(this.heading, this.measure);
    this.progress = new Slot(`progress:${boardKey(this.heading)}`, progressSchema, null, {
      forTab: !terms.long,
    });
  }

  replayOf({ inputs, assist }: Progress): Replay {
    return { ...this.heading, inputs, assist };
  }

  /** Adds a run, or replaces the one with its id. */
  keep(run: LocalRun): void {
    this.runs.update((runs) =>
      inOrder(this.measure, [...runs.filter(({ id }) => id !== run.id), run]).filter(
        (each, place, all) =>
          place < KEPT_RUNS ||
          (each.cup && !each.sent) ||
          addsBadge(each, all) ||
          all.find((other) => competes(other, each)) === each ||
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

  /** The flagged run of the same owner that has the very same inputs, which may be the run itself. */
  flaggedAs(run: LocalRun): LocalRun | undefined {
    return this.runs
      .read()
      .find((other) => other.flag && other.inputs === run.inputs && isSameOwner(other, run));
  }

  /** Whether a run beats its owner's unflagged runs that the hosted board has, or adds a badge. */
  isWorthSending(run: LocalRun): boolean {
    const flagged = this.flaggedAs(run);
    if (flagged) return flagged.id === run.id;
    // Only the server knows which of a player's runs count in a cup.
    if (run.cup) return true;
    const sent = this.runs
      .read()
      .filter((other) => other.sent && other.id !== run.id && competes(other, run));
    return (
      sent.every((other) => compareRuns(this.measure, run, other) < 0) ||
      badgesOf(run).some((badge) => !sent.flatMap(badgesOf).includes(badge))
    );
  }

  /** Sends a run to the hosted board. */
  send(run: LocalRun, name: string): Promise<SentRun> {
    this.keep({ ...run, name });
    return post({
      key: run.id,
      name,
      player: run.player,
      cup: run.cup,
      replay: this.replayOf(run),
    });
  }

  /**
   * Queues each owner's best unflagged run and their runs with badges, if they have not gone yet. A
   * run without a name is the present guest's. A claimed player's are queued only while they are signed in.
   */
  sendBests(): void {
    if (!this.isHosted) return;
    const seen: Owner[] = [];
    const runs = this.runs.read();
    for (const run of runs) {
      if (run.assist || !isPresent(run) || this.flaggedAs(run)) continue;
      const owner = { name: run.name ?? playerName.read(), player: run.player };
      const isBeaten = seen.some((other) => isSameOwner(other, owner));
      if (isBeaten && !addsBadge(run, runs) && !run.cup) continue;
      seen.push(owner);
      if (run.sent) continue;
      if (owner.name !== run.name) this.keep({ ...run, ...owner });
      enqueue({ key: run.id, ...owner, cup: run.cup, replay: this.replayOf(run) });
    }
  }
}
