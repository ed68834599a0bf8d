/** In the order of the menu. */
export const ITEMS = ['boomerang', 'bombs', 'bow', 'grapple', 'lantern'] as const;
export type Item = (typeof ITEMS)[number];

export const isItem = (name: string): name is Item => ITEMS.some((item) => item === name);

/** Whether using it takes a charge from the pouch. */
export const usesCharge = (item: Item): boolean => item === 'bombs' || item === 'bow';

/** Some items without repeats, in the order of the menu. */
export const inMenuOrder = (items: readonly Item[]): Item[] =>
  ITEMS.filter((item) => items.includes(item));
