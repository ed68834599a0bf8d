/** What a legend line says for each block that the generator lays. */
export const TILES = {
  ground: 'S(0,0)',
  masonry: 'S(1,0)',
  block: 'S(2,0)',
  roof: 'S(3,0)',
  spikes: 'H(0,1)',
  wall: 'O(0,2)',
  window: 'O(1,2)',
  pillar: 'O(2,2)',
  light: 'O(0,3)',
  plant: 'O(1,3)',
  clutter: 'O(2,3)',
  fence: 'O(3,3)',
  hanging: 'O(4,3)',
  landmark: 'O(5,3)',
  exit: 'N',
} as const;

/** The symbols of the shipped maps, so that a generated one reads like them. */
const USUAL: Readonly<Record<string, string>> = {
  [TILES.ground]: '#',
  [TILES.masonry]: 'M',
  [TILES.block]: 'B',
  [TILES.roof]: 'R',
  [TILES.spikes]: '^',
  [TILES.wall]: '.',
  [TILES.window]: 'o',
  [TILES.pillar]: 'I',
  [TILES.light]: 'l',
  [TILES.plant]: 'p',
  [TILES.clutter]: 'c',
  [TILES.fence]: 'f',
  [TILES.hanging]: "'",
  [TILES.landmark]: 'L',
  ledge: '=',
  lava: '~',
  water: 'w',
  ice: '/',
  crumble: '%',
  tip: '$',
  slice: '+',
  golden: '*',
  checkpoint: 'C',
  spring: 's',
  bell: 'q',
  icicle: 'V',
  drift: 'D',
  shutter: '|',
  imp: 'i',
  urchin: 'u',
  hound: 'h',
  goblin: 'g',
};
const SPARE = 'abdejkmnrtvxyzAFGJKQTUWXYZ0123456789<>!?&@()[]{};,-';

/** The legend and the grid of a map file, from rows of legend meanings. */
export function writeGrid(rows: readonly (readonly (string | undefined)[])[]): string[] {
  const legend = new Map<string, string>();
  const spare = [...SPARE];
  const symbolOf = (meaning: string | undefined): string => {
    if (meaning === undefined || meaning === TILES.exit) return meaning ?? ' ';
    const symbol = legend.get(meaning) ?? USUAL[meaning] ?? spare.shift();
    if (!symbol) throw new Error('A generated map has more kinds of tile than there are symbols');
    legend.set(meaning, symbol);
    return symbol;
  };
  const grid = rows.map((row) => row.map(symbolOf).join('').trimEnd());
  const lines = [...legend].map(([meaning, symbol]) => `${symbol}: ${meaning}`);
  return [String(lines.length), ...lines, '_', ...grid];
}
