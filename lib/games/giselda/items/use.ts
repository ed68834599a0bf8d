/** Choosing and using the item that the hero holds. */

import { is } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { POUCH } from '../tuning';
import type { GiseldaWorld } from '../world';
import { usesCharge, type Item } from '../level/items';
import { burnFuses, dropBomb } from './bombs';
import { moveBoomerang, throwBoomerang } from './boomerang';
import { moveArrows, shootArrow } from './bow';
import { castHook, moveHook } from './grapple';
import { moveFlames, throwFlame } from './lantern';

const USES: Readonly<Record<Item, (world: GiseldaWorld) => void>> = {
  boomerang: throwBoomerang,
  bombs: dropBomb,
  bow: shootArrow,
  grapple: castHook,
  lantern: throwFlame,
};

export function isItemReady({ hero, boomerang, hook, flames }: GiseldaWorld): boolean {
  if (hero.item === 'boomerang') return !boomerang;
  if (hero.item === 'grapple') return !hook;
  if (hero.item === 'lantern') return !flames.some((each) => is(each, 'burning'));
  return hero.item !== null && hero.charges > 0;
}

export function spendItem(world: GiseldaWorld): void {
  const { hero } = world;
  if (!hero.item) return;
  if (usesCharge(hero.item)) hero.charges--;
  USES[hero.item](world);
}

/** Takes the next item, or with -1 the one before. */
export function changeItem(world: GiseldaWorld, step: 1 | -1): void {
  const { hero } = world;
  const { items, item } = hero;
  if (!item || items.length < 2) return;
  hero.item = items.at((items.indexOf(item) + step) % items.length) ?? item;
  cue(world, 'chose', hero);
}

function refillPouch({ hero }: GiseldaWorld): void {
  if (hero.charges === hero.fullCharges || ++hero.refillTicks < POUCH.refillTicks) return;
  hero.refillTicks = 0;
  hero.charges++;
}

export function moveItems(world: GiseldaWorld): void {
  if (world.hero.item === null) return;
  moveBoomerang(world);
  moveHook(world);
  moveArrows(world);
  moveFlames(world);
  burnFuses(world);
  refillPouch(world);
}
