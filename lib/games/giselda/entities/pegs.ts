/** Pegs, and the orbs that swap them. */

import { Behaviour } from '@/lib/engine/behaviour';
import { orbChart } from '@/machines/games/giselda/orb';
import { pegsChart } from '@/machines/games/giselda/pegs';
import type { GiseldaWorld, Orb, Pegs } from '../world';
import { coversAny } from '../world/room';
import { groundOf } from './puzzles';

export const pegs = new Behaviour<typeof pegsChart, Pegs, GiseldaWorld>(pegsChart, {});

export const orb = new Behaviour<typeof orbChart, Orb, GiseldaWorld>(orbChart, {
  swapPegs(_, world) {
    world.isSwapped = !world.isSwapped;
    for (const each of world.pegs) pegs.send(each, 'swapped', world);
    world.ground = groundOf(world);
  },
});

/** Pegs never rise under the hero, or where the grapple is about to put him. */
export function strikeOrb(world: GiseldaWorld, struck: Orb): void {
  const hero = world.hook?.landing ?? world.hero;
  const isJammed = world.pegs.some(({ patch }) => coversAny(patch, hero));
  orb.send(struck, isJammed ? 'struckInVain' : 'struck', world);
}
