/** How much is left of a fight, in ticks. */

import { is } from '@/lib/engine/behaviour';
import type { ConditionOf } from '@/lib/engine/chart-names';
import type { Item } from '../level/items';
import { fearOf } from '../monsters';
import { BESTIARY, isBoss, isMortal, type MonsterCharts } from '../level/bestiary';
import { HERO } from '../tuning';
import { ticksToGo, type GiseldaWorld, type Monster } from '../world';
import { lengthOf, offset } from '../level/space';

const BLOW_TICKS = 340;
/** The ticks from the end of each of a boss's states until it can next be hurt. */
const GUARD_TICKS: readonly (readonly [ConditionOf<MonsterCharts['ogre']>, number])[] = [
  ['appearing', 322],
  ['roaring', 272],
  ['stalking', 192],
  ['warning', 150],
  ['fighting', 0],
];
/** What it takes to use the item that a monster fears. */
const OUTWIT_TICKS = 420;
const LONGEST_GUARD = 360 + OUTWIT_TICKS;
const LONGEST_DEATH = 100;

/** Whether a monster is still to be opened up by its item. */
export const needsItem = (monster: Monster): boolean =>
  fearOf(monster) !== undefined &&
  !(['exposed', 'tumbling', 'winded', 'dying'] as const).some((state) => is(monster, state));

/** The wait until a monster can be hurt. It is offset to 0 or less, so that meeting one costs nothing. */
function guardLeft(monster: Monster, tick: number): number {
  if (monster.health === 0) return ticksToGo(monster, tick) - LONGEST_DEATH - LONGEST_GUARD;
  const outwitting = needsItem(monster) ? OUTWIT_TICKS : 0;
  if (!isBoss(monster.kind)) return outwitting - OUTWIT_TICKS;
  const stretch = is(monster, 'vulnerable')
    ? undefined
    : GUARD_TICKS.find(([state]) => is(monster, state));
  return (stretch ? stretch[1] + ticksToGo(monster, tick) : 0) + outwitting - LONGEST_GUARD;
}

/** The ticks to get in line with a monster, for a weapon that flies straight. */
function ticksToLineUp({ hero }: GiseldaWorld, monster: Monster): number {
  const { x, y } = offset(hero, monster);
  return Math.min(Math.abs(x), Math.abs(y)) / HERO.speed;
}

export function ticksToBeat(
  world: GiseldaWorld,
  foes: readonly Monster[],
  walkTo: (foe: Monster) => number,
): number {
  let nearest = Infinity;
  let credit = 0;
  for (const foe of foes) {
    const flight = lengthOf(offset(world.hero, foe)) / HERO.speed;
    const isShot = is(foe, 'vulnerable') && fearOf(foe) === 'bow';
    const approach = isShot
      ? ticksToLineUp(world, foe) + flight / 4
      : Math.min(walkTo(foe), 2 * flight + BLOW_TICKS / 4);
    nearest = Math.min(nearest, guardLeft(foe, world.tick) + (foe.health === 0 ? 0 : approach));
    const blow = BLOW_TICKS + (isBoss(foe.kind) && fearOf(foe) ? OUTWIT_TICKS : 0);
    credit += (BESTIARY[foe.kind].health - foe.health) * blow;
  }
  return nearest - credit;
}

/** In pixels. */
const THREAT_RANGE = 200;
/** What a monster that need not be beaten weighs, for each blow and for its item. It pays to kill one that is in the way. */
const NUISANCE_TICKS = { blow: 70, item: 160 };

export function nuisanceOf({ monsters }: GiseldaWorld): number {
  return monsters.reduce((sum, each) => {
    if (!isMortal(each.kind) || isBoss(each.kind)) return sum;
    return sum + each.health * NUISANCE_TICKS.blow + (needsItem(each) ? NUISANCE_TICKS.item : 0);
  }, 0);
}

/** The items that the monsters near the hero fear, of those that he has. */
export function itemsFearedNear({ hero, monsters }: GiseldaWorld): Item[] {
  const near = monsters.filter(
    (each) => needsItem(each) && lengthOf(offset(hero, each)) < THREAT_RANGE,
  );
  return hero.items.filter((item) => near.some((each) => fearOf(each) === item));
}
