import { LIMITS } from './limits';
import { clamp } from './numbers';
import { quote, Refusal } from './refusal';

/** One tick's input: the buttons held, a bit each, and above those a drag. */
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

/** A game that lists this after its buttons takes a movement in whole pixels each tick. */
export const DRAG = 'drag(dx,dy)';

const BUTTON_BITS = 16;
const DRAG_BITS = 7;
const DRAG_MASK = (1 << DRAG_BITS) - 1;
const LONGEST_DRAG = DRAG_MASK >> 1;

export function drag(dx: number, dy: number): Input {
  const pack = (pixels: number): number => clamp(pixels, -LONGEST_DRAG, LONGEST_DRAG) & DRAG_MASK;
  return (pack(dx) | (pack(dy) << DRAG_BITS)) << BUTTON_BITS;
}

export function dragOf(input: Input): [dx: number, dy: number] {
  const unpack = (bits: number): number => (bits << (32 - DRAG_BITS)) >> (32 - DRAG_BITS);
  return [unpack(input >> BUTTON_BITS), unpack(input >> (BUTTON_BITS + DRAG_BITS))];
}

export const buttonsOf = (input: Input): Input => input & ((1 << BUTTON_BITS) - 1);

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

/** The start of some inputs. */
export function firstTicks(holds: readonly Hold[], ticks: number): Hold[] {
  const kept: Hold[] = [];
  let left = ticks;
  for (const hold of holds) {
    if (left <= 0) break;
    record(kept, hold.input, Math.min(hold.ticks, left));
    left -= hold.ticks;
  }
  return kept;
}

function parseHold(word: string, buttons: readonly string[]): Hold {
  const [, names, count = '1'] = /^([^*]+)(?:\*(\d+))?$/.exec(word) ?? [];
  if (names === undefined || Number(count) === 0) {
    throw new Refusal('malformed', `${quote(word)} is not buttons*ticks, such as right*60`);
  }
  let input = IDLE;
  for (const name of names.split(/(?<![(,])\+/)) {
    if (name === 'idle') continue;
    const [, dx, dy] = /^drag\(([+-]?\d+),([+-]?\d+)\)$/.exec(name) ?? [];
    if (dx !== undefined && buttons.includes(DRAG)) {
      input = buttonsOf(input) | drag(Number(dx), Number(dy));
      continue;
    }
    if (!buttons.includes(name) || name === DRAG) {
      const known = [...buttons, 'idle'].join(', ');
      throw new Refusal('malformed', `${quote(name)} is not a button; this game has ${known}`);
    }
    input |= 1 << buttons.indexOf(name);
  }
  return { input, ticks: Number(count) };
}

/** Each `buttons*ticks` of some inputs, up to the limits on their size and their total. */
function* eachWord(text: string, maxTicks: number): Generator<[word: string, ticks: number], void> {
  if (text.length > LIMITS.inputBytes) {
    throw new Refusal('too-large', 'The inputs are over the limit of 4 MiB');
  }
  let total = 0;
  for (const [word] of text.replace(/, (?=[+-]?\d)/g, ',').matchAll(/\S+/g)) {
    const ticks = Number(/\*(\d+)$/.exec(word)?.[1]) || 1;
    yield [word, ticks];
    if ((total += ticks) <= maxTicks) continue;
    const limit = maxTicks.toLocaleString('en');
    throw new Refusal('too-large', `The inputs are over the limit of ${limit} ticks`);
  }
}

/** How long some inputs last, without reading their buttons. It refuses more than the limit. */
export function countTicks(text: string): number {
  let total = 0;
  for (const [, ticks] of eachWord(text, LIMITS.ticks)) total += ticks;
  return total;
}

/** Reads `right*60 right+jump*12 idle`, refusing more than `maxTicks`. */
export function parseInputs(
  text: string,
  buttons: readonly string[],
  maxTicks: number = LIMITS.ticks,
): Hold[] {
  const holds: Hold[] = [];
  for (const [word] of eachWord(text, maxTicks)) {
    const { input, ticks } = parseHold(word, buttons);
    record(holds, input, ticks);
  }
  return holds;
}

export function formatInputs(holds: readonly Hold[], buttons: readonly string[]): string {
  return holds
    .map(({ input, ticks }) => {
      const held = buttons.filter((name, bit) => name !== DRAG && input & (1 << bit));
      const dragged = input === buttonsOf(input) ? [] : [`drag(${dragOf(input).join()})`];
      const names = [...held, ...dragged].join('+') || 'idle';
      return ticks === 1 ? names : `${names}*${ticks}`;
    })
    .join(' ');
}
