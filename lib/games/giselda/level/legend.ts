/** What each character of an area file means. */

import type { DoorKind } from '@/machines/games/giselda/door';
import type { Item } from './items';
import type { MonsterKind } from './bestiary';
import type { Direction, Size } from './space';

type Symbols<Meaning> = Readonly<Partial<Record<string, Meaning>>>;

export type Tile =
  'floor' | 'litter' | 'paving' | 'wall' | 'torch' | 'falseWall' | 'water' | 'hiddenPath';
export type PickupKind =
  'key' | 'heart' | 'container' | 'gem' | 'chest' | 'map' | 'piece' | 'pouch' | Item;
export type SwitchKind = 'plate' | 'crystal' | 'eye' | 'brazier';
export type PersonKind = 'villager' | 'child' | 'elder' | 'merchant';
/** The red pegs start raised, and the blue ones lowered. */
export type PegsKind = 'red' | 'blue';
export type FixtureKind =
  | SwitchKind
  | 'block'
  | 'orb'
  | 'mirror'
  | 'post'
  | 'fire'
  | 'stairs'
  | 'person'
  | 'sign'
  | 'ornament'
  | 'captive';

export const START = 'c';
/** An enemy of a kind that the seed chooses. */
export const ANY_ENEMY = 'e';
/** A key that shows itself when the area is cleared. */
export const PRIZE = 'K';
export const STAIRS = '>';
/** The mirror that sends an arrow from the left upward. */
export const RISING_MIRROR = '/';

export const TILES: Symbols<Tile> = {
  ' ': 'floor',
  '.': 'litter',
  '=': 'paving',
  w: 'wall',
  t: 'torch',
  s: 'falseWall',
  '~': 'water',
  ':': 'hiddenPath',
};

export const EXITS: Symbols<Direction> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** Cells of one symbol that touch make one door. */
export const DOORS: Symbols<DoorKind> = {
  L: 'lock',
  S: 'shutter',
  G: 'gate',
  '%': 'rubble',
  '&': 'thorns',
};

export const PEGS: Symbols<PegsKind> = { '+': 'red', '-': 'blue' };

// The rest mark the centre of something larger than a cell.

export const MONSTERS: Symbols<MonsterKind> = {
  J: 'jelly',
  V: 'bat',
  U: 'ghoul',
  A: 'archer',
  B: 'boar',
  M: 'mage',
  N: 'knight',
  T: 'trap',
  R: 'rockback',
  F: 'harpy',
  C: 'crab',
  W: 'wraith',
  O: 'ogre',
  D: 'dragon',
  Y: 'witch',
  X: 'golem',
  E: 'roc',
  Z: 'kraken',
  I: 'king',
};

export const PICKUPS: Symbols<PickupKind> = {
  k: 'key',
  [PRIZE]: 'key',
  h: 'heart',
  H: 'container',
  g: 'gem',
  $: 'chest',
  m: 'map',
  v: 'piece',
  y: 'pouch',
  b: 'boomerang',
  q: 'bombs',
  a: 'bow',
  j: 'grapple',
  n: 'lantern',
};

export const PICKUP_KINDS = [...new Set(Object.values(PICKUPS).flatMap((kind) => kind ?? []))];

export const PEOPLE: Symbols<PersonKind> = {
  p: 'villager',
  f: 'child',
  z: 'elder',
  '?': 'merchant',
};

export const SIGNS = [...'123456789'];

export const FIXTURES: Symbols<FixtureKind> = {
  P: 'block',
  _: 'plate',
  i: 'crystal',
  '@': 'eye',
  '*': 'brazier',
  '^': 'fire',
  x: 'orb',
  [RISING_MIRROR]: 'mirror',
  '\\': 'mirror',
  '|': 'post',
  [STAIRS]: 'stairs',
  o: 'ornament',
  Q: 'captive',
  ...Object.fromEntries(SIGNS.map((digit) => [digit, 'sign'])),
  ...Object.fromEntries(Object.keys(PEOPLE).map((symbol) => [symbol, 'person'])),
};

export const SIZES: Readonly<Record<PickupKind | FixtureKind, Size>> = {
  key: [4, 2],
  heart: [4, 2],
  container: [5, 3],
  gem: [2, 2],
  chest: [5, 3],
  map: [4, 2],
  piece: [3, 2],
  pouch: [3, 2],
  boomerang: [3, 2],
  bombs: [3, 2],
  bow: [3, 2],
  grapple: [3, 2],
  lantern: [3, 2],
  block: [5, 3],
  plate: [5, 3],
  crystal: [3, 3],
  eye: [3, 3],
  brazier: [3, 3],
  fire: [3, 3],
  orb: [3, 3],
  mirror: [3, 3],
  post: [3, 3],
  stairs: [5, 3],
  person: [5, 3],
  sign: [5, 3],
  ornament: [5, 3],
  captive: [11, 6],
};

export const isSwitch = (kind: FixtureKind): kind is SwitchKind =>
  kind === 'plate' || kind === 'crystal' || kind === 'eye' || kind === 'brazier';

export const isEnemy = (symbol: string): boolean => symbol === ANY_ENEMY || symbol in MONSTERS;

export function isKnown(symbol: string): boolean {
  const tables = [TILES, EXITS, DOORS, PEGS, PICKUPS, FIXTURES];
  return symbol === START || isEnemy(symbol) || tables.some((table) => symbol in table);
}
