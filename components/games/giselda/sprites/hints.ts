/** The name of the item that a boss fears, for a player who has not found it out. */

import type { Sprite } from '@/components/stage/sprite';
import { is } from '@/lib/engine/behaviour';
import type { Cue } from '@/lib/engine/world';
import { fearOf } from '@/lib/games/giselda/monsters';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { INK } from '../art/print';
import { clearOf, labelAt, rowUnder } from './placement';

/** How many openings in a row a player may miss before he is told. */
export const OPENINGS_UNTOLD = 2;

/** Adds a frame's openings to the count of those since a boss was last winded. */
export function countOpenings(count: number, world: GiseldaWorld, cues: readonly Cue[]): number {
  if (world.monsters.some((each) => isBoss(each.kind) && is(each, 'winded'))) return 0;
  return count + cues.filter(({ type }) => type === 'faltered').length;
}

export const describeHints = ({ monsters, hero }: GiseldaWorld): Sprite[] =>
  monsters.flatMap((monster) => {
    const item = isBoss(monster.kind) && is(monster, 'vulnerable') && fearOf(monster);
    if (!item) return [];
    const words = `USE THE ${item.toUpperCase()}`;
    return clearOf(hero, labelAt(`fear ${monster.id}`, rowUnder(monster), words, INK.teal));
  });
