import { earnedBy } from '@/lib/api/awards';
import type { Listing } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import type { Game } from '@/lib/engine/game';
import type { Hold } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { qualifies } from '@/lib/engine/ranking';
import type { Replay } from '@/lib/engine/replay';
import type { Result } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';
import { RunController, type RunPlan } from '@/lib/play/run-controller';
import type { OpenLevel } from '../levels/open-level';
import { currentOwner } from '../saves/account';
import { LocalBoard, type SavedProgress } from '../saves/local-board';
import type { LocalRun } from '../saves/local-run';
import { assist } from '../saves/profile';
import { randomId } from '../saves/random-id';
import type { Lineup, LineupSource, Rival } from './rivals';
import { SavedRun } from './saved-run';
import { ScoreEntry } from './score-entry';

/** How a run ended. */
export interface Finish {
  readonly result: Result;
  /** The device's best before this run, among the assisted runs if this is one, and else among the rest. */
  readonly bestBefore: LocalRun | undefined;
  readonly rivals: readonly Rival[];
  /** Why the run is on no board, if it is on none. */
  readonly unranked: 'demo' | 'practice' | 'lost' | 'too-long' | null;
  /** Null for a run that is on no board. */
  readonly entry: ScoreEntry | null;
}

export interface SessionOptions {
  /** Inputs that play instead of a person. */
  readonly demo?: readonly Hold[];
  /** The id of the cup or day that the level is being played for. */
  readonly cup?: string;
  /** A moment of a replay to play on from, again and again. Nothing of it is saved or ranked. */
  readonly practice?: Pick<RunPlan, 'progress' | 'reached'>;
  /** The world that some saved inputs lead to, so that they need not be played again. */
  readonly headStart?: { readonly inputs: string; readonly world: World };
  /** Keeps runs off the hosted board, as in another site's page, where a device has no cookie. */
  readonly isLocalOnly?: boolean;
  readonly lineup?: LineupSource;
  /** Why the ghost that was asked for is not here. */
  readonly noRival?: string;
  /** Told once of each unassisted run, when it ends or is abandoned. */
  readonly onAttempt?: (replay: Replay, result: Result) => void;
  /** An earlier version of the level, on which the player has a run to finish. */
  readonly unfinished?: OpenLevel;
}

/** A visit to one level. It connects a `RunController` to this device's settings, saves and boards. */
export class Session {
  readonly run: RunController;
  /** The board of the version that is being played. */
  board: LocalBoard;
  /** The runs that are being raced. */
  lineup: Lineup | undefined;
  /** How often the player has begun again or gone back, on this visit. */
  setbacks = 0;
  private saved: SavedRun | undefined;
  /** How the run stood when `onAttempt` was told of it. After that only a win is news. */
  private told: Result['outcome'] | undefined;

  constructor(
    readonly game: Game,
    readonly level: OpenLevel,
    readonly options: SessionOptions = {},
  ) {
    this.run = new RunController(game, level.course);
    this.board = this.boardOf(level);
    this.load();
  }

  get listing(): Listing {
    return this.board.level;
  }

  /** The page that offers the level: its day, its cup, or its game's level select. */
  get origin(): { readonly name: string; readonly href: string } {
    const { cup } = this.options;
    const { id } = this.listing;
    if (!cup && kindOf(id) === 'published')
      return { name: 'Level page', href: ROUTES.published(id) };
    if (!cup) return { name: 'Level select', href: ROUTES.levels(this.game.about.id) };
    return { name: kindOf(cup) === 'daily' ? 'The daily' : 'The cup', href: ROUTES.cup(cup) };
  }

  get isDemo(): boolean {
    return this.options.demo !== undefined;
  }

  /** Whether runs are the player's own, and so are saved and ranked. */
  get isKept(): boolean {
    return !this.isDemo && !this.options.practice;
  }

  /** What the game calls a rewind, if the player may have one. */
  get rewindLabel(): string | undefined {
    return this.isDemo ? undefined : this.game.about.rewind?.label;
  }

  /** Whether the run is lost, and begins again without a Game over screen. */
  get restartsAtOnce(): boolean {
    const isLost = this.run.result.outcome === 'lost';
    return isLost && Boolean(this.listing.terms.restartsAtOnce) && !this.isDemo;
  }

  /** The buttons that do nothing in this level. */
  get unusedButtons(): readonly string[] {
    return this.game.unusedButtons?.(this.level.course) ?? [];
  }

  /** Whether R costs a life, and restarting the whole run asks first. */
  get isLong(): boolean {
    return this.listing.terms.long && this.isKept;
  }

  /** The run so far, carrying its level. */
  get replay(): Replay {
    const { unfinished } = this.options;
    const { text } = unfinished?.listing === this.listing ? unfinished : this.level;
    return { ...this.board.replayOf(this.run.progress), ...text };
  }

  /** Continues the saved run under the version that it began on, or else starts a new one. */
  load(): void {
    const { unfinished } = this.options;
    const level = unfinished && this.boardOf(unfinished).progress.read() ? unfinished : this.level;
    this.start(level, this.isKept ? this.boardOf(level).progress.read() : null);
  }

  /** Starts a new run, always of today's version. */
  restart(): void {
    if (this.run.playOutEnding()) this.finish();
    this.tellAttempt();
    if (this.run.result.ticks > 0 && this.run.result.outcome !== 'won') this.setbacks++;
    if (this.isKept && this.board.progress.read()) this.board.progress.update(() => null);
    this.start(this.level, null);
  }

  rewind(): void {
    this.setbacks++;
    this.run.rewind();
  }

  save(): void {
    if (!this.saved || this.run.result.outcome !== 'playing') return;
    this.saved.save({ ...this.run.progress, checkpoint: this.run.checkpoint });
  }

  /** Keeps whatever there is of the run when the player goes to another page. */
  leave(): void {
    if (this.run.playOutEnding()) this.finish();
    else this.save();
    if (!this.isLong) this.tellAttempt();
  }

  /** Closes the run, and puts it on the device's board if it qualifies. */
  finish(): Finish {
    const { result } = this.run;
    const bestBefore = this.board.runs.read().find((run) => !run.assist === !this.run.assist);
    const unranked = this.whyUnranked(result);
    this.saved?.close();
    this.tellAttempt();
    const entry = unranked ? null : new ScoreEntry(this.board, this.toLocalRun(result));
    return { result, bestBefore, unranked, entry, rivals: this.lineup?.rivals ?? [] };
  }

  private tellAttempt(): void {
    const { onAttempt } = this.options;
    const { outcome, ticks } = this.run.result;
    const isNews = !this.told || (outcome === 'won' && this.told !== 'won');
    if (!onAttempt || !isNews || this.run.assist || ticks === 0) return;
    this.told = outcome;
    onAttempt(this.board.replayOf(this.run.progress), this.run.result);
  }

  private boardOf({ listing }: OpenLevel): LocalBoard {
    return new LocalBoard(this.game.about.id, listing, this.options.isLocalOnly);
  }

  private start(level: OpenLevel, progress: SavedProgress | null): void {
    const { demo, practice, lineup, headStart } = this.options;
    if (level.listing !== this.listing) this.board = this.boardOf(level);
    this.saved = this.isKept ? new SavedRun(this.board.progress, progress) : undefined;
    // A short run that is continued was told of when its page was left.
    this.told = progress && !this.isLong ? 'playing' : undefined;
    this.lineup = lineup?.(level.course);
    const help = demo ? undefined : assist.read();
    this.run.start({
      course: level.course,
      progress,
      checkpoint: progress?.checkpoint,
      reached: progress && progress.inputs === headStart?.inputs ? headStart.world : undefined,
      assist: help,
      script: demo,
      ghosts: this.lineup?.ghosts,
      ...practice,
    });
  }

  private whyUnranked(result: Result): Finish['unranked'] {
    if (this.isDemo) return 'demo';
    if (this.options.practice) return 'practice';
    if (!qualifies(this.listing.terms, result)) return 'lost';
    return result.ticks > LIMITS.ticks ? 'too-long' : null;
  }

  private toLocalRun({ outcome, ...figures }: Result): LocalRun {
    return {
      ...figures,
      ...this.run.progress,
      id: randomId(),
      ...currentOwner(),
      // The server enters a day's runs by itself.
      cup:
        kindOf(this.listing.id) === 'daily' && this.options.cup === this.listing.id
          ? undefined
          : this.options.cup,
      won: outcome === 'won',
      medal: earnedBy(this.listing, figures),
      playedAt: new Date().toISOString(),
      sent: false,
    };
  }
}
