/** What each character of an area file means. */

import type { DoorKind } from '@/machines/games/giselda/door';
import type { MonsterKind } from '../monsters/bestiary';
import type { Direction, Size } from '../world/space';

type Symbols<Meaning> = Readonly<Partial<Record<string, Meaning>>>;

export type Tile = 'floor' | 'litter' | 'paving' | 'wall' | 'torch' | 'falseWall' | 'water';
export type PickupKind = 'key' | 'heart' | 'container' | 'gem' | 'chest' | 'boomerang';
export type FixtureKind = 'block' | 'plate' | 'crystal' | 'sign' | 'ornament' | 'captive';

export const START = 'c';
/** An enemy of a kind that the seed chooses. */
export const ANY_ENEMY = 'e';
/** A key that shows itself when the area is cleared. */
export const PRIZE = 'K';

export const TILES: Symbols<Tile> = {
  ' ': 'floor',
  '.': 'litter',
  '=': 'paving',
  w: 'wall',
  t: 'torch',
  s: 'falseWall',
  '~': 'water',
};

export const EXITS: Symbols<Direction> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** Cells of one symbol that touch make one door. */
export const DOORS: Symbols<DoorKind> = { L: 'lock', S: 'shutter', G: 'gate' };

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
  O: 'ogre',
  D: 'dragon',
  Y: 'witch',
};

export const PICKUPS: Symbols<PickupKind> = {
  k: 'key',
  [PRIZE]: 'key',
  h: 'heart',
  H: 'container',
  g: 'gem',
  $: 'chest',
  b: 'boomerang',
};

export const SIGNS = [...'123456789'];

export const FIXTURES: Symbols<FixtureKind> = {
  P: 'block',
  _: 'plate',
  i: 'crystal',
  o: 'ornament',
  Q: 'captive',
  ...Object.fromEntries(SIGNS.map((digit) => [digit, 'sign'])),
};

export const SIZES: Readonly<Record<PickupKind | FixtureKind, Size>> = {
  key: [4, 2],
  heart: [4, 2],
  container: [5, 3],
  gem: [2, 2],
  chest: [5, 3],
  boomerang: [3, 2],
  block: [5, 3],
  plate: [5, 3],
  crystal: [3, 3],
  sign: [5, 3],
  ornament: [5, 3],
  captive: [11, 6],
};

export const isEnemy = (symbol: string): boolean => symbol === ANY_ENEMY || symbol in MONSTERS;

export function isKnown(symbol: string): boolean {
  const tables = [TILES, EXITS, DOORS, PICKUPS, FIXTURES];
  return symbol === START || isEnemy(symbol) || tables.some((table) => symbol in table);
}
