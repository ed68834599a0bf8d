/**
 * Simulated honest players, who all try to repeat one route tick for tick and miss by human amounts.
 * They do not look at the game, so most of their runs would not win. Nobody real stays this close
 * to a demo, which makes them a hard test of a check for copies.
 */

import { buttonsOf, DOWN, drag, dragOf, LEFT, record, RIGHT, UP } from '@/lib/engine/input';
import type { Hold } from '@/lib/engine/input';
import { roll, type RandomState } from '@/lib/engine/random';

export interface Habits {
  /** The standard deviation of each press and release, in ticks. */
  readonly noise: number;
  /** 1 at 60 frames a second, and 5 at 12 or fewer. */
  readonly frameTicks: number;
  /** The share of frames that take a tick more or less. */
  readonly unevenness: number;
  /** Whether errors add up. Racing a ghost, they do not. */
  readonly drifts: boolean;
  /** What has an error of its own: each key, each thumb, or only the change as a whole. */
  readonly hands: 'keys' | 'thumbs' | 'one';
  /** Whether a drag's speed wavers from tick to tick. */
  readonly hasMouse: boolean;
  /** The ticks for which a held action button is down, and then up. 0 without a turbo button. */
  readonly turboTicks: number;
}

const DIRECTIONS = LEFT | RIGHT | UP | DOWN;
const ACTIONS = buttonsOf(-1) & ~DIRECTIONS;
const [DRAG_X, DRAG_Y] = [drag(-1, 0), drag(0, -1)];
const ACTION_KEYS = Array.from({ length: 12 }, (_, bit) => 16 << bit);

/** The bits of an input that change together. Of two opposite keys the later wins, so they are one. */
const PARTS = {
  keys: [LEFT | RIGHT, UP | DOWN, DRAG_X, DRAG_Y, ...ACTION_KEYS],
  thumbs: [DIRECTIONS, ACTIONS, DRAG_X | DRAG_Y],
  one: [-1],
};

export const chance = (dice: RandomState): number => (roll(dice, 2 ** 30) + 0.5) / 2 ** 30;

export const pick = <Item>(dice: RandomState, items: readonly Item[]): Item =>
  items[roll(dice, items.length)];

const normal = (dice: RandomState): number =>
  Math.sqrt(-2 * Math.log(chance(dice))) * Math.cos(2 * Math.PI * chance(dice));

/** A keyboard, a steady display at 60 frames a second, and three ticks of noise. */
export const ORDINARY: Habits = {
  noise: 3,
  frameTicks: 1,
  unevenness: 0,
  drifts: true,
  hands: 'keys',
  hasMouse: false,
  turboTicks: 0,
};

/** A fifth of players have one tick of noise, and a quarter have a slow display. */
export function anyHabits(dice: RandomState): Habits {
  const isSlow = chance(dice) < 0.25;
  return {
    noise: pick(dice, [1, 1.5, 2, 3, 5]),
    frameTicks: isSlow ? pick(dice, [2, 3, 4, 5]) : 1,
    unevenness: isSlow ? pick(dice, [0, 0.05]) : 0,
    drifts: chance(dice) < 0.5,
    hands: pick(dice, ['keys', 'thumbs']),
    hasMouse: chance(dice) < 0.5,
    turboTicks: chance(dice) < 0.05 ? pick(dice, [3, 6]) : 0,
  };
}

interface Move {
  readonly time: number;
  readonly part: number;
  readonly input: number;
}

function movesOf(route: readonly Hold[], habits: Habits, dice: RandomState): Move[] {
  const moves: Move[] = [];
  const latest = new Map<number, number>();
  // A frame takes what was pressed before it, so players press early, each by their own amount.
  let due = -habits.frameTicks * chance(dice);
  let before = 0;
  for (const [place, { input, ticks }] of route.entries()) {
    let error = 0;
    for (const part of PARTS[habits.hands].filter((bits) => bits & (input ^ before))) {
      error = place === 0 ? 0 : habits.noise * normal(dice);
      const time = Math.max(due + error, (latest.get(part) ?? -Infinity) + habits.frameTicks);
      latest.set(part, time);
      moves.push({ time, part, input });
    }
    due += ticks + (habits.drifts ? error : 0);
    before = input;
  }
  return moves.sort((a, b) => a.time - b.time);
}

function waver(input: number, dice: RandomState): number {
  const [dx, dy] = dragOf(input);
  if (dx === 0 && dy === 0) return input;
  return buttonsOf(input) | drag(dx + roll(dice, 3) - 1, dy + roll(dice, 3) - 1);
}

/** The last input is held for this long, in case the player is behind. */
const LAST_HOLD_TICKS = 60;

export function imitate(route: readonly Hold[], habits: Habits, dice: RandomState): Hold[] {
  const { frameTicks, unevenness, turboTicks, hasMouse } = habits;
  const moves = movesOf(route, habits, dice);
  const end = (moves.at(-1)?.time ?? 0) + route.at(-1).ticks + LAST_HOLD_TICKS;
  const holds: Hold[] = [];
  for (let tick = 0, next = 0, held = 0; tick < end;) {
    for (; moves[next]?.time <= tick; next++) {
      held = (held & ~moves[next].part) | (moves[next].input & moves[next].part);
    }
    const isReleased = turboTicks > 0 && Math.floor(tick / turboTicks) % 2 === 1;
    const input = isReleased ? held & ~ACTIONS : held;
    const slip = unevenness > 0 && chance(dice) < unevenness ? pick(dice, [-1, 1]) : 0;
    const ticks = Math.min(frameTicks + slip, 5);
    record(holds, hasMouse ? waver(input, dice) : input, ticks);
    tick += ticks;
  }
  return holds;
}
