/** A room's levels, rounds and points, under the room's chart. It knows nothing of connections. */

import { createActor, type Actor, type ActorOptions } from 'xstate';
import { RACE_LIMITS, type Phase, type RaceLevel } from '@/lib/api/races';
import { COUNTDOWN_MS, roomChart, type RoomEvent, type RoomInput } from '@/machines/races/room';
import type { Roster } from './roster';
import { Round, type Referee } from './round';

export interface SavedMatch extends RoomInput {
  readonly levels: readonly RaceLevel[];
  readonly next: number;
  readonly rounds: number;
  /** Whether a round was on, which a room that is opened from this has then lost. */
  readonly isRacing: boolean;
}

export interface Time {
  now(): number;
  /** The default is the real timers. */
  readonly clock?: ActorOptions<typeof roomChart>['clock'];
}

const PHASES: readonly Phase[] = ['countdown', 'racing', 'judging', 'results', 'podium'];

export class Match {
  levels: readonly RaceLevel[];
  /** Which level is being raced, or is next. */
  next: number;
  round: Round | null = null;
  wasInterrupted: boolean;
  private rounds: number;
  private readonly actor: Actor<typeof roomChart>;

  constructor(
    saved: SavedMatch,
    private readonly roster: Roster,
    private readonly world: Time & { readonly referee: Referee },
    onChange: () => void,
  ) {
    ({ levels: this.levels, next: this.next, rounds: this.rounds } = saved);
    this.wasInterrupted = saved.isRacing;
    if (saved.isRacing) for (const member of roster.members) member.entry = null;
    const { clock } = world;
    const input = { opening: saved.opening };
    this.actor = createActor(this.chart(), { input, ...(clock && { clock }) }).start();
    this.actor.subscribe(onChange);
  }

  get phase(): Phase {
    const state = this.actor.getSnapshot();
    return PHASES.find((phase) => state.matches(phase)) ?? 'lobby';
  }

  get saved(): SavedMatch {
    const { levels, next, rounds, phase } = this;
    const opening = phase === 'podium' ? phase : next > 0 ? 'results' : 'lobby';
    return { levels, next, rounds, opening, isRacing: this.round !== null };
  }

  send(type: RoomEvent['type']): void {
    this.actor.send({ type });
  }

  can(type: RoomEvent['type']): boolean {
    return this.actor.getSnapshot().can({ type });
  }

  stop(): void {
    this.actor.stop();
  }

  private chart(): typeof roomChart {
    const { roster } = this;
    const enough = (): boolean =>
      roster.present.filter(({ isReady }) => isReady).length >= RACE_LIMITS.fewestRacers;
    return roomChart.provide({
      guards: {
        enoughAreReady: enough,
        allAreReady: () => enough() && roster.expected.every(({ isReady }) => isReady),
        hostIsRacing: () => Boolean(roster.host?.isReady),
        noneIsRacing: () => !this.round?.has('racing'),
        noneIsBeingVerified: () => !this.round?.has('verifying'),
        wasLastLevel: () => this.next === this.levels.length - 1,
      },
      delays: { timeLimit: RACE_LIMITS.roundMs, lastCall: () => this.round?.lastCallMs ?? 0 },
      actions: {
        beginMatch: () => this.beginMatch(),
        beginRound: () => this.beginRound(),
        shortenRound: () => this.round?.shorten(),
        closeRound: () => void this.round?.close().then(() => this.send('changed')),
        cutMatchShort: () => this.cutShort(),
        awardPoints: () => this.endRound(),
      },
    });
  }

  private beginMatch(): void {
    this.next = 0;
    for (const member of this.roster.members) Object.assign(member, { points: 0, entry: null });
  }

  private beginRound(): void {
    const { members } = this.roster;
    const racers = members.filter(({ isReady }) => isReady);
    for (const member of members) Object.assign(member, { isReady: false, entry: null });
    const { now, referee } = this.world;
    const level = this.levels[this.next] as RaceLevel;
    this.round = new Round(++this.rounds, level, racers, now() + COUNTDOWN_MS, now, referee);
    this.wasInterrupted = false;
  }

  /** The levels that have been raced become the whole match. */
  private cutShort(): void {
    this.levels = this.levels.slice(0, this.next);
    this.next = 0;
    for (const member of this.roster.members) member.isReady = false;
  }

  /** After the last level the next is the first, for a rematch. */
  private endRound(): void {
    this.round?.awardPoints();
    this.round = null;
    this.next = (this.next + 1) % this.levels.length;
  }
}
