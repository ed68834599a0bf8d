/** How a plain player fights, going by where the monsters and their shots were when last seen. */

import { is } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { IDLE, type Input } from '@/lib/engine/input';
import { ATTACK, ITEM, SWAP } from '../buttons';
import type { Item } from '../level/items';
import { fearOf } from '../monsters';
import { isBoss, isMortal } from '../level/bestiary';
import { deflects } from '../hits/wounds';
import { needsItem } from '../solver/fight';
import type { GiseldaWorld, Monster } from '../world';
import {
  CELL,
  COLUMNS,
  directionOf,
  lengthOf,
  offset,
  ROWS,
  WAYS,
  type Vector,
} from '../level/space';
import { tileOf } from './tiles';
import { walkTo } from './walking';

export type Sight = Pick<GiseldaWorld, 'monsters' | 'shots'>;

/** In pixels, as are the other lengths here. */
const RANGES: Readonly<Record<Item, number>> = {
  bow: 500,
  grapple: 290,
  lantern: 130,
  boomerang: 240,
  bombs: 200,
};
const MIDDLE = { x: (COLUMNS * CELL) / 2, y: (ROWS * CELL) / 2, width: 0, height: 0 };

const along = (way: Vector): Input => WAYS[directionOf(way)].button;
const across = ({ x, y }: Vector): Input =>
  along(Math.abs(x) > Math.abs(y) ? { x: 0, y } : { x, y: 0 });
const away = ({ x, y }: Vector): Input => along({ x: -x, y: -y });
const asideOf = ({ x, y }: Vector): number => Math.min(Math.abs(x), Math.abs(y));

/** Steps round a danger, on the side that has more room. */
function sidestep(hero: Box, { x, y }: Vector): Input {
  const room = offset(hero, MIDDLE);
  return along(room.y * x - room.x * y > 0 ? { x: -y, y: x } : { x: y, y: -x });
}

export function againstBoss(
  { hero }: GiseldaWorld,
  { monsters: [boss, ...bats], shots }: Sight,
): Input {
  if (!boss) return IDLE;
  const way = offset(hero, boss);
  const far = lengthOf(way);
  const item = fearOf(boss);
  if (item && hero.item !== item) return SWAP;
  if (is(boss, 'winded')) return far > 105 ? along(way) : along(way) | ATTACK;
  if (item && is(boss, 'vulnerable')) {
    if (item !== 'bombs' && asideOf(way) > 45) return across(way);
    if (far > RANGES[item]) return along(way);
    if (item !== 'bombs') return along(way) | ITEM;
    return hero.charges === hero.fullCharges ? ITEM : away(way);
  }
  const bat = bats.find((each) => lengthOf(offset(hero, each)) < 90);
  if (bat) return along(offset(hero, bat)) | ATTACK;
  const shot = shots.find((each) => each.kind !== 'beam' && lengthOf(offset(hero, each)) < 110);
  if (!shot && (is(boss, 'roaring') || is(boss, 'stalking')) && far > 140) return IDLE;
  return sidestep(hero, shot ? offset(hero, shot) : way);
}

function withItem(world: GiseldaWorld, foe: Monster, item: Item): Input {
  const way = offset(world.hero, foe);
  if (item === 'bombs') return lengthOf(way) > 150 ? walkTo(world, tileOf(foe)) : ITEM;
  if (lengthOf(way) > Math.min(RANGES[item], 300)) return walkTo(world, tileOf(foe));
  return asideOf(way) > 30 ? across(way) : along(way) | ITEM;
}

function againstMonster(world: GiseldaWorld, foe: Monster): Input {
  const { hero, bombs } = world;
  const way = offset(hero, foe);
  const far = lengthOf(way);
  const bomb = bombs.find((each) => is(each, 'fizzing'));
  if (bomb)
    return lengthOf(offset(hero, bomb)) > 130 ? IDLE : far < 130 ? away(way) : sidestep(hero, way);
  const item = needsItem(foe) && fearOf(foe);
  if (item) return withItem(world, foe, item);
  if (!is(foe, 'tangible')) return IDLE;
  if (far < 150 && deflects(foe, directionOf(way))) return sidestep(hero, way);
  return far < 100 ? along(way) | ATTACK : walkTo(world, tileOf(foe));
}

export function fightMove(world: GiseldaWorld, sight: Sight): Input {
  const foes = sight.monsters.filter(({ kind, health }) => isMortal(kind) && health > 0);
  if (foes.some(({ kind }) => isBoss(kind))) return againstBoss(world, sight);
  const distanceTo = (foe: Monster): number => lengthOf(offset(world.hero, foe));
  const [nearest] = foes.sort((a, b) => distanceTo(a) - distanceTo(b));
  return nearest ? againstMonster(world, nearest) : IDLE;
}
