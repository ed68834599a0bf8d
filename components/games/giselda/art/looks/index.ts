import { PLAIN_LOOKS, type Area, type Look } from '@/lib/games/giselda/level/dungeon';
import { DUNGEON_LOOKS } from './dungeons';
import { FIRST_LOOKS } from './first';
import { REGION_LOOKS } from './regions';
import type { Scheme } from './scheme';

const SCHEMES: Readonly<Record<Look, Scheme>> = {
  ...FIRST_LOOKS,
  ...REGION_LOOKS,
  ...DUNGEON_LOOKS,
};

type Placed = Pick<Area, 'look' | 'north'>;

/** An area that names no look has one by its floor of the dungeon. */
export function lookOf({ look, north }: Placed): Look {
  return look ?? PLAIN_LOOKS[(Math.abs(north) * 2) % PLAIN_LOOKS.length] ?? 'stone';
}

export const schemeOf = (area: Placed): Scheme => SCHEMES[lookOf(area)];
