import { LIMITS } from './limits';
import { quote, Refusal } from './refusal';

/** The buttons held during one tick, a bit each. */
export type Input = number;

export const IDLE = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
/** Gives up the current attempt, at the cost of a life. */
export const RETRY = 16;

const COMMON_BUTTONS = ['left', 'right', 'up', 'down', 'retry'];

/** A game's button names in bit order, and the bits of those that it adds to the common ones. */
export function defineButtons<const Name extends string>(
  ...own: readonly Name[]
): { readonly names: readonly string[]; readonly bits: Readonly<Record<Name, Input>> } {
  const bits = own.map((name, index) => [name, 1 << (COMMON_BUTTONS.length + index)]);
  return {
    names: [...COMMON_BUTTONS, ...own],
    bits: Object.fromEntries(bits) as Record<Name, Input>,
  };
}

/** -1 for left, 1 for right, 0 for neither or both. */
export function horizontal(input: Input): number {
  return (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
}

/** An input kept up for some ticks. A run's inputs are a list of these. */
export interface Hold {
  readonly input: Input;
  readonly ticks: number;
}

/** Appends to a recording, merging with the last hold when the buttons are the same. */
export function record(holds: Hold[], input: Input, ticks = 1): void {
  const last = holds.at(-1);
  if (last?.input === input) holds[holds.length - 1] = { input, ticks: last.ticks + ticks };
  else holds.push({ input, ticks });
}

/** The input of each tick in turn. */
export function* eachTick(holds: readonly Hold[]): Generator<Input, void> {
  for (const { input, ticks } of holds) for (let tick = 0; tick < ticks; tick++) yield input;
}

function parseHold(word: string, buttons: readonly string[]): Hold {
  const [, names, count = '1'] = /^([^*]+)(?:\*(\d+))?$/.exec(word) ?? [];
  if (names === undefined || Number(count) === 0) {
    throw new Refusal('malformed', `${quote(word)} is not buttons*ticks, such as right*60`);
  }
  let input = IDLE;
  for (const name of names.split('+')) {
    if (name === 'idle') continue;
    if (!buttons.includes(name)) {
      const known = [...buttons, 'idle'].join(', ');
      throw new Refusal('malformed', `${quote(name)} is not a button; this game has ${known}`);
    }
    input |= 1 << buttons.indexOf(name);
  }
  return { input, ticks: Number(count) };
}

/** Reads `right*60 right+jump*12 idle`, refusing more than `maxTicks`. */
export function parseInputs(
  text: string,
  buttons: readonly string[],
  maxTicks: number = LIMITS.ticks,
): Hold[] {
  if (text.length > LIMITS.inputBytes) {
    throw new Refusal('too-large', 'The inputs are over the limit of 4 MiB');
  }
  const holds: Hold[] = [];
  let total = 0;
  for (const [word] of text.matchAll(/\S+/g)) {
    const { input, ticks } = parseHold(word, buttons);
    total += ticks;
    if (total > maxTicks) {
      const limit = maxTicks.toLocaleString('en');
      throw new Refusal('too-large', `The inputs are over the limit of ${limit} ticks`);
    }
    record(holds, input, ticks);
  }
  return holds;
}

export function formatInputs(holds: readonly Hold[], buttons: readonly string[]): string {
  return holds
    .map(({ input, ticks }) => {
      const names = buttons.filter((_, bit) => input & (1 << bit)).join('+') || 'idle';
      return ticks === 1 ? names : `${names}*${ticks}`;
    })
    .join(' ');
}
