/** Everything in an area that moves or changes, as sprites. */

import type { Sprite } from '@/components/stage/sprite';
import { is } from '@/lib/engine/behaviour';
import type { Room } from '@/lib/games/giselda/world/room';
import { isFlagged, type GiseldaWorld, type Pickup } from '@/lib/games/giselda/world';
import { doorArt } from '../art/doors';
import { PICKUP_DRAWINGS } from '../art/pickups';
import { frameOf, INK } from '../art/print';
import { fixtureSprites, scenerySprites } from './fixtures';
import { heroSprites, swordSprites } from './hero';
import { itemSprites } from './items';
import { darkLeftBehind, darkSprites, fadeSprites, hiddenPathSprites } from './light';
import { monsterSprites, shotSprite } from './monsters';
import { BLINK_TICKS, clearOf, labelAt, play, rowUnder, spriteAt } from './placement';

const GLINT_TICKS = 24;

/** A ware has its price under it, in grey until the hero can pay. */
function pickupSprites({ room, hero }: GiseldaWorld, pickup: Pickup, clock: number): Sprite[] {
  if (is(pickup, 'hidden')) return [];
  const { id, kind } = pickup;
  const sprite = {
    ...spriteAt(id, kind, pickup, play(PICKUP_DRAWINGS[kind], clock / GLINT_TICKS)),
    opacity: is(pickup, 'fading') ? frameOf([1, 0.35], clock / BLINK_TICKS) : 1,
  };
  const price = is(pickup, 'forSale') && room.area.prices[kind];
  if (!price) return [sprite];
  const words = `${price} ${price === 1 ? 'GEM' : 'GEMS'}`;
  const ink = hero.gems >= price ? INK.teal : INK.grey;
  return [sprite, clearOf(hero, labelAt(`price ${id}`, rowUnder(pickup), words, ink))];
}

/** What stays in sight of an area as it slides away. */
export function describeLeftBehind(world: GiseldaWorld, room: Room): Sprite[] {
  const shut = room.doorways.filter((doorway) => !isFlagged(world, doorway));
  return [
    ...scenerySprites(world, room, 0),
    ...shut.map((each) => spriteAt(each.id, 'door', each.box, doorArt(each, 0))),
    ...darkLeftBehind(world, room),
  ];
}

export function describeSprites(world: GiseldaWorld, clock: number): Sprite[] {
  const { tick } = world;
  return [
    ...hiddenPathSprites(world),
    ...fixtureSprites(world, clock),
    ...world.pickups.flatMap((each) => pickupSprites(world, each, clock)),
    ...world.monsters.flatMap((each) => monsterSprites(each, tick)),
    ...darkSprites(world),
    ...itemSprites(world),
    ...heroSprites(world, clock),
    ...swordSprites(world),
    ...world.shots.map((each) => shotSprite(each, tick)),
    ...fadeSprites(world),
  ];
}
