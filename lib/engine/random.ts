/** Holds a random generator's 32 bits of state. A copy goes on to draw the same numbers. */
export interface RandomState {
  random: number;
}

/** A whole number from 0 up to but not including `bound`. A Weyl sequence, mixed as in MurmurHash3. */
export function roll(dice: RandomState, bound: number): number {
  dice.random = (dice.random + 0x9e3779b9) >>> 0;
  let bits = Math.imul(dice.random ^ (dice.random >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000) * bound);
}

/** A whole number from `low` to `high`, both included. */
export const between = (dice: RandomState, low: number, high: number): number =>
  low + roll(dice, high - low + 1);

/** One of some items, of which there must be at least one. */
export const pick = <Item>(dice: RandomState, items: readonly Item[]): Item =>
  items[roll(dice, items.length)] as Item;

export function shuffled<Item>(dice: RandomState, items: readonly Item[]): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(roll(dice, rest.length), 1));
}
