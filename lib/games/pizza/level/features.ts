/** The words that a legend line may hold in place of a block, and the numbers that each takes. */

/** The furthest that a thing may travel, in tiles, and the latest that it may start, in ticks. */
export const LARGEST_NUMBER = 180;

export interface Parameter {
  readonly label: string;
  readonly range: readonly [least: number, most: number];
  /** What it is when a legend line gives no numbers. */
  readonly usual: number;
  /** It says which way something points, so it cannot be 0. */
  readonly isWay?: boolean;
}

const signed = (label: string): Parameter => ({
  label,
  range: [-LARGEST_NUMBER, LARGEST_NUMBER],
  usual: 0,
});

const TRACK = [signed('Tiles across'), signed('Tiles down')];
const DELAY = signed('Delay, ticks');
const WAY: Parameter = { label: 'Way', range: [-1, 1], usual: -1, isWay: true };

export const FEATURES = {
  ledge: [],
  lava: [],
  water: [],
  ice: [],
  belt: [WAY],
  tip: [],
  slice: [],
  golden: [],
  checkpoint: [],
  spring: [],
  bell: [],
  crumble: [],
  platform: TRACK,
  drift: [],
  shutter: [],
  switch: [{ label: 'Seconds on', range: [1, 30], usual: 3 }],
  trap: [DELAY],
  cannon: [WAY, DELAY],
  icicle: [],
  saw: TRACK,
  avalanche: [{ label: 'Tiles a second', range: [1, 20], usual: 8 }],
  imp: [],
  urchin: [],
  bat: TRACK,
  crab: [signed('Tiles down')],
  hound: [],
  goblin: [],
  king: [],
  captain: [],
  owl: [],
  slicer: [],
} as const satisfies Record<string, readonly Parameter[]>;

export type Feature = keyof typeof FEATURES;

export const BOSSES = ['king', 'captain', 'owl', 'slicer'] as const satisfies readonly Feature[];

export const isBossKind = (kind: string): boolean => BOSSES.some((boss) => boss === kind);

/** How many tiles across and down a feature travels. */
export function trackOf(feature: {
  readonly kind: Feature;
  readonly numbers: readonly number[];
}): readonly [across: number, down: number] {
  const [first = 0, second = 0] = feature.numbers;
  if (feature.kind === 'crab') return [0, first];
  return FEATURES[feature.kind] === TRACK ? [first, second] : [0, 0];
}
