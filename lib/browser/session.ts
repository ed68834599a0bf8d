import type { Listing } from '@/lib/api/catalogue';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { formatInputs, parseInputs, type Hold } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { qualifies } from '@/lib/engine/ranking';
import { isAssisted } from '@/lib/engine/replay';
import { resultOf, type Result } from '@/lib/engine/run';
import type { Rival, RivalSource } from './rivals';
import {
  createRunStore,
  scriptedInput,
  type InputSource,
  type RunStore,
} from '@/lib/play/run-store';
import type { LocalRun } from './saves/local-run';
import { assist, playerName, type Assist } from './saves/profile';
import { LocalBoard, randomId, type Progress } from './saves/device-board';

/** How a run ended. */
export interface Finish {
  readonly result: Result;
  /** The device's best before this run. */
  readonly bestBefore: LocalRun | undefined;
  readonly rival: Rival | undefined;
  /** Why the run is on no board, if it is on none. */
  readonly unranked: 'demo' | 'lost' | 'too-long' | null;
}

export interface Extras {
  /** Inputs that play instead of a person. */
  readonly demo?: readonly Hold[];
  readonly rival?: RivalSource;
  /** Why the ghost that was asked for is not here. */
  readonly noRival?: string;
}

/** One level in a cabinet: its run, and what becomes of that run in saves and on boards. */
export class Session {
  readonly store: RunStore;
  readonly board: LocalBoard;
  /** Where a demo's inputs come from. A player's come from the keys. */
  script: InputSource | null = null;
  /** The run that is being raced. */
  rival: Rival | undefined;
  /** The most help that the run has had, if it has had any. */
  assist: Assist | undefined;
  /** The share of full speed that it is played at now. */
  speed = 1;
  /** The saved run that this one continues. Any other is another tab's. */
  private saved: Progress = null;
  private entry: LocalRun | null = null;

  constructor(
    readonly game: Game,
    readonly listing: Listing,
    course: Course,
    readonly extras: Extras = {},
  ) {
    this.store = createRunStore(game, course);
    this.board = new LocalBoard(game, listing);
    if (this.isLong) this.load();
    else this.begin(null);
  }

  get isDemo(): boolean {
    return this.extras.demo !== undefined;
  }

  /** Whether leaving keeps the run, and giving it up needs a second thought. */
  get isLong(): boolean {
    return this.listing.terms.long && !this.isDemo;
  }

  restart(): void {
    if (this.isLong) this.board.progress.update(() => null);
    this.begin(null);
    // A restart can come before the end screen, which is what usually sends a best.
    this.board.sendBests();
  }

  /** A save is the inputs so far, so picking it up plays them again and the run stays ranked. */
  load(): void {
    this.begin(this.board.progress.read());
  }

  /** Where another tab has saved this level since, the run that has gone further is kept. */
  save(): void {
    const { tick: ticks, outcome } = this.store.getState().world;
    if (!this.isLong || ticks === (this.saved?.ticks ?? 0) || outcome !== 'playing') return;
    const progress = { inputs: this.inputs(), ticks, assist: this.assist };
    this.board.progress.update((stored) =>
      stored && !this.isOurs(stored) && stored.ticks > ticks ? stored : progress,
    );
    this.saved = progress;
  }

  /** A run that is played a tick at a time has no speed to speak of. */
  markStepped(): void {
    if (!this.isDemo) this.assist = { invincible: false, ...this.assist, speed: 0 };
  }

  /** Closes the run, and puts it on the device's board if it qualifies. */
  finish(): Finish {
    const result = resultOf(this.game, this.store.getState().world);
    const [bestBefore] = this.board.runs.read();
    const unranked = this.whyUnranked(result);
    if (this.isLong) this.board.progress.update((stored) => (this.isOurs(stored) ? null : stored));
    if (!unranked) {
      const { outcome, ...figures } = result;
      const playedAt = new Date().toISOString();
      const name = playerName.read();
      const inputs = this.inputs();
      this.keep({
        id: randomId(),
        name,
        won: outcome === 'won',
        ...figures,
        inputs,
        playedAt,
        sent: false,
        assist: this.assist,
      });
    }
    return { result, bestBefore, unranked, rival: this.rival };
  }

  /** Makes the finished run, and those to come, a name's. */
  sign(name: string): void {
    playerName.update(() => name);
    const run = this.finished();
    if (run.name === name) return;
    // A run that is already hosted stays there under its first name, so this is a second entry.
    this.keep({ ...run, id: run.sent || this.isSent() ? randomId() : run.id, name, sent: false });
  }

  isWorthSending(name: string): boolean {
    return this.board.isWorthSending(this.finished(), name);
  }

  /** Sends the finished run to the hosted board, and gives the rank of that name's best. */
  async send(name: string): Promise<number> {
    const run = this.finished();
    const rank = await this.board.send(run, name);
    if (this.entry?.id === run.id) this.entry = { ...run, sent: true };
    return rank;
  }

  /** Whether the finished run has reached the hosted board, by whatever way. */
  isSent(): boolean {
    return this.board.runs.read().some(({ id, sent }) => sent && id === this.entry?.id);
  }

  private isOurs(stored: Progress): boolean {
    return stored?.inputs === this.saved?.inputs;
  }

  private begin(saved: Progress): void {
    const { demo, rival } = this.extras;
    if (demo) this.script = scriptedInput(demo);
    const wanted = demo ? assist.empty : assist.read();
    // A saved run's inputs hold only under the invincibility that they were played with.
    const invincible = saved ? Boolean(saved.assist?.invincible) : wanted.invincible;
    const help = { invincible, speed: Math.min(wanted.speed, saved?.assist?.speed ?? 1) };
    this.assist = isAssisted({ assist: help }) ? help : undefined;
    this.speed = wanted.speed;
    this.rival = rival?.();
    this.saved = saved;
    const holds = parseInputs(saved?.inputs ?? '', this.game.buttons, Infinity);
    this.store.getState().restart(holds, { invincible, ghost: this.rival });
  }

  private whyUnranked(result: Result): Finish['unranked'] {
    if (this.isDemo) return 'demo';
    if (!qualifies(this.listing.terms, result)) return 'lost';
    return result.ticks > LIMITS.ticks ? 'too-long' : null;
  }

  private inputs(): string {
    return formatInputs(this.store.getState().recording, this.game.buttons);
  }

  private keep(run: LocalRun): void {
    this.entry = run;
    this.board.keep(run);
  }

  private finished(): LocalRun {
    if (!this.entry) throw new Error('No ranked run has finished');
    return this.entry;
  }
}
