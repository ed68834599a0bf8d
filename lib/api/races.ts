/** What a live race's browsers and server say to each other. `docs/races-api.md` describes it. */

import * as v from 'valibot';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { isCampaignId, type Listing } from './catalogue';
import { textField } from './fields';

export const RACE_LIMITS = {
  fewestRacers: 2,
  racers: 32,
  /** Racers and spectators together. */
  connections: 100,
  levels: 10,
  roundMs: 15 * 60 * 1000,
  /** By how much a run's ticks may differ from the real time between the start and its arrival. */
  marginMs: 3000,
  messageBytes: 16 * 1024,
} as const;

export const msToTicks = (ms: number): number => (ms * TICKS_PER_SECOND) / 1000;

/** The most that one racer's inputs can last. */
export const ROUND_TICKS = msToTicks(RACE_LIMITS.roundMs + RACE_LIMITS.marginMs);

/** A campaign or an endless game outlasts a round, and a sealed level's runs must stay secret. */
export const isRaceable = ({ id, terms, sealedUntil }: Listing): boolean =>
  !isCampaignId(id) && !(terms.long && !terms.mustWin) && sealedUntil === undefined;

export interface RaceLevel {
  readonly game: string;
  readonly id: string;
  readonly name: string;
  readonly hash: string;
  readonly rules: number;
  /** Whether the first to finish wins, or the highest score. */
  readonly wonBy: 'time' | 'score';
}

/** Why a racer has no place in a round. */
export type Miss = 'gave-up' | 'left' | 'out-of-time' | 'flagged' | 'mistimed' | 'unverified';

export interface Placing {
  readonly state: 'placed';
  /** From the start of the round, so failed tries count. */
  readonly ticks: number;
  readonly score: number;
  /** The id of the run on the level's board. */
  readonly run: string;
  /** It may still change until the round is over. */
  readonly place: number;
}

/** A racer's part in a round. */
export type Entry =
  | { readonly state: 'racing' | 'verifying' }
  | Placing
  | { readonly state: 'unplaced'; readonly miss: Miss };

export interface Racer {
  readonly id: number;
  readonly name: string;
  readonly points: number;
  readonly isReady: boolean;
  /** Whether their connection is down. */
  readonly isAway: boolean;
  readonly isHost: boolean;
  /** Of the round that is on, or else of the last. Null if they were not in it. */
  readonly entry: Entry | null;
}

export type Phase = 'lobby' | 'countdown' | 'racing' | 'judging' | 'results' | 'podium';

export interface RoundView {
  /** It never repeats in a room. */
  readonly id: number;
  /** By the server's clock, in milliseconds since 1970. */
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface RoomView {
  readonly code: string;
  /** Between processes a view may overtake an earlier one. */
  readonly revision: number;
  readonly phase: Phase;
  readonly levels: readonly RaceLevel[];
  /** Which level is being raced, or is next, from 0. */
  readonly next: number;
  /** Null between rounds. */
  readonly round: RoundView | null;
  readonly racers: readonly Racer[];
  /** Whether whoever opened the room is its host, with or without racing. */
  readonly isOpenerHost: boolean;
  /** Whether the last round was lost with the process that ran it. */
  readonly wasInterrupted: boolean;
}

/** What one connection is in its room. */
export interface Seat {
  /** Null for a spectator. */
  readonly racer: number | null;
  readonly isHost: boolean;
  /** The id of the round that was on when this was sent. */
  readonly round: number | null;
  /** How many ticks of the racer's inputs the room had in it. */
  readonly heard: number;
}

/** Some of one racer's inputs, from a tick on, as a `Tape` writes them. */
export type Stretch = readonly [racer: number, from: number, text: string];

/** Why a connection is ended for good. */
export type Dismissal = 'unknown' | 'removed' | 'replaced' | 'refused';

export interface ServerEvents {
  room(view: RoomView): void;
  seat(seat: Seat): void;
  inputs(round: number, stretches: readonly Stretch[]): void;
  /** An action was not taken. */
  refused(message: string): void;
  dismissed(why: Dismissal, message: string): void;
}

const whole = v.pipe(v.number('must be a number'), v.safeInteger('must be a whole number'));
const count = v.pipe(whole, v.minValue(0, 'must not be negative'));

const levelsField = v.pipe(
  v.array(textField, 'must be a list such as ["pizza/01-first-order"]'),
  v.minLength(1, 'must name at least one level'),
  v.maxLength(RACE_LIMITS.levels, `must name at most ${RACE_LIMITS.levels} levels`),
);

export const newRoomSchema = v.object({ levels: levelsField });

export const handshakeSchema = v.object({ code: textField, name: v.nullish(textField) });
export type Handshake = v.InferOutput<typeof handshakeSchema>;

export const actionSchema = v.variant(
  'type',
  [
    v.object({ type: v.literal('join'), name: textField }),
    v.object({ type: v.literal('ready'), isReady: v.boolean('must be true or false') }),
    v.object({ type: v.literal('finish'), round: count, ticks: count }),
    v.object({ type: v.literal('remove'), racer: count }),
    v.object({ type: v.literal('setLevels'), levels: levelsField }),
    v.object({ type: v.picklist(['leave', 'giveUp', 'catchUp', 'start', 'endRound']) }),
  ],
  'is not a known action',
);
export type Action = v.InferOutput<typeof actionSchema>;

export const inputsSchema = v.tuple([count, count, v.string('must be text')]);

export interface ClientEvents {
  action(action: Action): void;
  inputs(round: number, from: number, text: string): void;
  clock(answer: (serverTime: number) => void): void;
}
