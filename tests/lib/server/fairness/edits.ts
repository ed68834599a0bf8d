/** The small edits by which someone might disguise a copy. The edited run is not played. */

import type { Game } from '@/lib/engine/game';
import { firstTicks, IDLE, record, type Hold } from '@/lib/engine/input';
import { roll, type RandomState } from '@/lib/engine/random';
import { imitate, ORDINARY, pick } from '@/tests/support/imitators';

export type Edit = (holds: readonly Hold[], dice: RandomState, game: Game) => Hold[];

function join(...parts: (readonly Hold[])[]): Hold[] {
  const holds: Hold[] = [];
  for (const { input, ticks } of parts.flat()) if (ticks > 0) record(holds, input, ticks);
  return holds;
}

const lengthOf = (holds: readonly Hold[]): number =>
  holds.reduce((sum, { ticks }) => sum + ticks, 0);

const lastTicks = (holds: readonly Hold[], ticks: number): Hold[] =>
  firstTicks(holds.toReversed(), ticks).toReversed();

const lengthen = (holds: readonly Hold[], place: number, extra: number): Hold[] =>
  holds.map((hold, at) => (at === place ? { ...hold, ticks: hold.ticks + extra } : hold));

/** The button of the game's that the run uses least. */
function spareButton(holds: readonly Hold[], { about, buttons }: Game): number {
  const bits = about.controls.flatMap(({ button }) => (button ? 1 << buttons.indexOf(button) : []));
  const use = (bit: number): number => lengthOf(holds.filter(({ input }) => input & bit));
  return bits.toSorted((a, b) => use(a) - use(b))[0];
}

/** Changes the input of some ticks, from tick `from` on. */
function over(
  holds: readonly Hold[],
  from: number,
  ticks: number,
  change: (input: number) => number,
): Hold[] {
  const rest = lastTicks(holds, lengthOf(holds) - from);
  const changed = firstTicks(rest, ticks).map((hold) => ({ ...hold, input: change(hold.input) }));
  return join(firstTicks(holds, from), changed, lastTicks(rest, lengthOf(rest) - ticks));
}

const inTurn =
  (...edits: Edit[]): Edit =>
  (holds, dice, game) =>
    edits.reduce((edited, edit) => edit(edited, dice, game), [...holds]);

const delay: Edit = (holds, dice) => join([{ input: IDLE, ticks: 1 + roll(dice, 90) }], holds);

const moveTick: Edit = (holds, dice) => {
  const [place, way] = [roll(dice, holds.length - 1), pick(dice, [-1, 1])];
  return join(lengthen(lengthen(holds, place, way), place + 1, -way));
};

const addTick: Edit = (holds, dice) => lengthen(holds, roll(dice, holds.length), 1);

const splitHold: Edit = (holds, dice) => over(holds, roll(dice, lengthOf(holds)), 1, () => IDLE);

const addButton: Edit = (holds, dice, game) => {
  const spare = spareButton(holds, game);
  return over(holds, roll(dice, lengthOf(holds)), 10, (input) => input | spare);
};

const tapThroughout: Edit = (holds, dice, game) => {
  const spare = spareButton(holds, game);
  const parts = holds.map(({ input, ticks }) => {
    const pressed = roll(dice, ticks);
    return [
      { input, ticks: ticks - pressed },
      { input: input | spare, ticks: pressed },
    ];
  });
  return join(...parts);
};

const newEnding: Edit = (holds, dice) => {
  const kept = Math.ceil(0.75 * holds.length);
  if (kept === holds.length) return [...holds];
  return join(holds.slice(0, kept), imitate(holds.slice(kept), ORDINARY, dice));
};

const newBeginning: Edit = (holds, dice) => {
  const replaced = Math.floor(0.25 * holds.length);
  if (replaced === 0) return [...holds];
  return join(imitate(holds.slice(0, replaced), ORDINARY, dice), holds.slice(replaced));
};

export const EDITS = {
  'no edit': (holds) => [...holds],
  'a delay in front': delay,
  'a tick moved': moveTick,
  'a tick added': addTick,
  'three ticks moved': inTurn(moveTick, moveTick, moveTick),
  'a hold split': splitHold,
  'a button added once': addButton,
  'a button added to every hold': tapThroughout,
  'a new last quarter': newEnding,
  'a new first quarter': newBeginning,
  'a delay, a tick, a button and an ending': inTurn(newEnding, moveTick, addButton, delay),
} satisfies Record<string, Edit>;
