/** One level of a match: its racers' inputs, and their places. */

import { pointsForPlace } from '@/lib/api/cups';
import { msToTicks, RACE_LIMITS, ROUND_TICKS } from '@/lib/api/races';
import type { Miss, Placing, RaceLevel, RoundView, Stretch } from '@/lib/api/races';
import { IDLE, type Hold } from '@/lib/engine/input';
import { Tape } from '@/lib/play/tape';
import type { Author } from '../storage/schema';
import type { Member } from './roster';

/** What the server found a racer's last try to be. */
export type Ruling =
  | { readonly run: string; readonly ticks: number; readonly score: number; readonly won: boolean }
  | { readonly miss: Miss };

/** Verifies a run. It never fails: a fault is a ruling too. */
export type Referee = (level: RaceLevel, author: Author, holds: readonly Hold[]) => Promise<Ruling>;

const MARGIN_TICKS = msToTicks(RACE_LIMITS.marginMs);

/** After the first win the rest have as long again as it took, within these bounds. */
const LAST_CALL_MS = { least: 30_000, most: 180_000 };

/** Far longer than a cannon lasts with nobody at the controls. */
const PLAY_OUT: Hold = { input: IDLE, ticks: msToTicks(RACE_LIMITS.roundMs) };

export class Round implements RoundView {
  endsAt: number;
  private readonly tapes: ReadonlyMap<Member, Tape>;
  /** For each tape, how many of its ticks have been passed on. */
  private readonly relayed = new Map<Tape, number>();
  /** Runs are verified in the order that they came, so that a copy is judged after its source. */
  private lastRuling: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: number,
    readonly level: RaceLevel,
    racers: readonly Member[],
    readonly startsAt: number,
    private readonly now: () => number,
    private readonly referee: Referee,
  ) {
    this.endsAt = startsAt + RACE_LIMITS.roundMs;
    this.tapes = new Map(racers.map((racer) => [racer, new Tape(ROUND_TICKS)]));
    for (const racer of racers) racer.entry = { state: 'racing' };
  }

  get lastCallMs(): number {
    const { least, most } = LAST_CALL_MS;
    return Math.min(Math.max(this.now() - this.startsAt, least), most);
  }

  private get realTicks(): number {
    return msToTicks(this.now() - this.startsAt);
  }

  has(state: 'racing' | 'verifying'): boolean {
    return [...this.tapes.keys()].some(({ entry }) => entry?.state === state);
  }

  heardOf(racer: Member | undefined): number {
    return (racer && this.tapes.get(racer)?.length) ?? 0;
  }

  /** Takes in a racer's inputs. It says false if some before them are missing. */
  hear(racer: Member, from: number, text: string): boolean {
    const tape = this.tapeOfRacing(racer);
    if (!tape) return true;
    const isWhole = tape.read(from, text);
    if (tape.length > this.realTicks + MARGIN_TICKS) this.retire(racer, 'mistimed');
    return isWhole;
  }

  /** Each racer's inputs that have not been passed on yet. */
  takeNews(): Stretch[] {
    return [...this.tapes].flatMap(([{ id }, tape]): Stretch[] => {
      const from = this.relayed.get(tape) ?? 0;
      this.relayed.set(tape, tape.length);
      return from < tape.length ? [[id, from, tape.write(from)]] : [];
    });
  }

  /** Everyone's inputs so far, for someone who has just arrived. */
  get everything(): Stretch[] {
    return [...this.tapes].flatMap(([{ id }, tape]): Stretch[] =>
      tape.length > 0 ? [[id, 0, tape.write(0)]] : [],
    );
  }

  /** Ends a racer's round without a place, if they are still racing. */
  retire(racer: Member, miss: Miss): void {
    if (racer.entry?.state === 'racing') racer.entry = { state: 'unplaced', miss };
  }

  /** Takes a racer out of the round, and out of its places. */
  strike(racer: Member): void {
    racer.entry = null;
    this.rank();
  }

  shorten(): void {
    this.endsAt = Math.min(this.endsAt, this.now() + this.lastCallMs);
  }

  /** Ends a racer's round early. In a game of scores the run is played out with nothing pressed, and placed. */
  async stop(racer: Member, miss: Miss): Promise<void> {
    const isOnTime = this.heardOf(racer) > 0 && !this.isMistimed(this.heardOf(racer));
    if (this.level.wonBy === 'score' && isOnTime) await this.finish(racer, [PLAY_OUT]);
    else this.retire(racer, miss);
  }

  async close(): Promise<void> {
    await Promise.all([...this.tapes.keys()].map((racer) => this.stop(racer, 'out-of-time')));
  }

  /** Has a racer's last try verified, and gives them their place. It says whether they won the level. */
  async finish(racer: Member, ending: readonly Hold[] = []): Promise<boolean> {
    const tape = this.tapeOfRacing(racer);
    if (!tape) return false;
    const { realTicks } = this;
    // A run that was slowed down is not put on the level's board either.
    if (this.isMistimed(tape.length)) {
      this.retire(racer, 'mistimed');
      return false;
    }
    racer.entry = { state: 'verifying' };
    const start = tape.tryStart();
    const holds = [...tape.holds(start), ...ending];
    const turn = this.lastRuling.then(() => this.referee(this.level, racer.author, holds));
    this.lastRuling = turn;
    const ruling = await turn;
    if (racer.entry === null) return false;
    if (
      'miss' in ruling ||
      this.isMistimed(Math.min(start + ruling.ticks, tape.length), realTicks)
    ) {
      racer.entry = { state: 'unplaced', miss: 'miss' in ruling ? ruling.miss : 'mistimed' };
      return false;
    }
    const { run, score, won } = ruling;
    racer.entry = { state: 'placed', run, score, ticks: start + ruling.ticks, place: 0 };
    this.rank();
    return won;
  }

  awardPoints(): void {
    for (const [racer, { place }] of this.placings) racer.points += pointsForPlace(place);
  }

  private isMistimed(ticks: number, realTicks = this.realTicks): boolean {
    return Math.abs(ticks - realTicks) > MARGIN_TICKS;
  }

  private get placings(): [Member, Placing][] {
    return [...this.tapes.keys()].flatMap((racer): [Member, Placing][] =>
      racer.entry?.state === 'placed' ? [[racer, racer.entry]] : [],
    );
  }

  /** Equal results share a place. */
  private rank(): void {
    const { placings } = this;
    const isAhead = (a: Placing, b: Placing): boolean =>
      ((this.level.wonBy === 'score' && b.score - a.score) || a.ticks - b.ticks) < 0;
    for (const [racer, placing] of placings) {
      const place = 1 + placings.filter(([, other]) => isAhead(other, placing)).length;
      racer.entry = { ...placing, place };
    }
  }

  private tapeOfRacing(racer: Member): Tape | undefined {
    return racer.entry?.state === 'racing' ? this.tapes.get(racer) : undefined;
  }
}
