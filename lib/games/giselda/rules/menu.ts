/** The menu. It is part of the rules, because the item that it chooses is part of the run. */

import { holdStill, send } from '@/lib/engine/behaviour';
import { DOWN, LEFT, RIGHT, UP } from '@/lib/engine/input';
import { cue } from '@/lib/engine/world';
import { ATTACK, ITEM, MENU, SWAP } from '../buttons';
import { changeItem } from '../items/use';
import { entitiesIn, type GiseldaWorld } from '../world';
import { offersReturn } from '../world/realm';

function moveCursor(world: GiseldaWorld, event: 'movedUp' | 'movedDown'): void {
  if (send(world.hero, event, world)) cue(world, 'chose', world.hero);
}

export function browse(world: GiseldaWorld): void {
  const { hero, pressed } = world;
  // Without this, a monster's attack would run out while the hero was safe in the menu.
  entitiesIn(world).forEach(holdStill);
  if (pressed & (LEFT | RIGHT | UP | SWAP)) moveCursor(world, 'movedUp');
  if (pressed & LEFT) changeItem(world, -1);
  if (pressed & (RIGHT | SWAP)) changeItem(world, 1);
  if (pressed & DOWN && offersReturn(world)) moveCursor(world, 'movedDown');
  if (pressed & MENU) send(hero, 'pressedMenu', world);
  else if (pressed & (ATTACK | ITEM)) send(hero, 'confirmed', world);
}
