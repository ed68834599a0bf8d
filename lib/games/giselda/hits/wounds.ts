/** What a blow does to a monster or to the hero, whatever dealt it. */

import { is, send } from '@/lib/engine/behaviour';
import { overlaps, type Box } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import type { Item } from '../level/items';
import { fearOf, phaseOf } from '../monsters';
import { BESTIARY, isBoss } from '../level/bestiary';
import { targetOf } from '../monsters/figures';
import { HERO } from '../tuning';
import type { GiseldaWorld, Hero, Monster } from '../world';
import { CELL, shifted, WAYS, type Direction } from '../level/space';

/** The hero's weapons reach this far past what is drawn. Under half a cell, it crosses no wall. */
export const GRACE = CELL / 2 - 5;

export const coreOf = ({ x, y }: Hero): Box => shifted(HERO.core, x, y);

export function hurtHero(world: GiseldaWorld, damage: number, going: Direction): void {
  const { hero } = world;
  if (is(hero, 'safe') || is(hero, 'busy') || is(hero, 'flying') || world.setup.invincible) return;
  hero.health = Math.max(0, hero.health - damage);
  hero.recoil = going;
  send(hero, hero.health > 0 ? 'hit' : 'slain', world);
}

/** Whether a monster's armour or shield stops a blow that travels in this direction. */
export function deflects(monster: Monster, going: Direction): boolean {
  if (is(monster, 'armoured')) return true;
  return is(monster, 'shielded') && monster.facing === WAYS[going].opposite;
}

export function wound(world: GiseldaWorld, monster: Monster, going: Direction, damage = 1): void {
  const phase = phaseOf(monster);
  monster.health = Math.max(0, monster.health - damage);
  monster.recoil = going;
  if (monster.health === 0) send(monster, 'slain', world);
  else send(monster, phaseOf(monster) > phase ? 'wounded' : 'struck', world);
}

export const isMetBy = (monster: Monster, weapon: Box): boolean =>
  overlaps(targetOf(monster), weapon) && is(monster, 'tangible');

/** Uses an item on a monster, and returns whether it was the one that the monster fears just now. */
export function outwit(world: GiseldaWorld, monster: Monster, item: Item, reach: Box): boolean {
  if (!is(monster, 'vulnerable') || fearOf(monster) !== item) return false;
  return overlaps(targetOf(monster), reach) && send(monster, 'outwitted', world);
}

/** An arrow or a flame wounds the first monster that it meets. Returns whether it met one. */
export function pierce(world: GiseldaWorld, item: Item, reach: Box, going: Direction): boolean {
  if (world.monsters.some((each) => outwit(world, each, item, reach))) return true;
  const monster = world.monsters.find((each) => isMetBy(each, reach));
  if (!monster) return false;
  if (deflects(monster, going)) cue(world, 'clanked', reach);
  else wound(world, monster, going);
  return true;
}

/** The boomerang or the hook dazes a monster, or kills a frail one. Returns whether it met one. */
export function stun(world: GiseldaWorld, item: Item, reach: Box, going: Direction): boolean {
  if (world.monsters.some((each) => outwit(world, each, item, reach))) return true;
  const monster = world.monsters.find((each) => isMetBy(each, reach));
  if (!monster) return false;
  if (isBoss(monster.kind) && send(monster, 'stunned', world)) return true;
  if (deflects(monster, going)) cue(world, 'clanked', reach);
  else if (BESTIARY[monster.kind].health === 1) wound(world, monster, going);
  else send(monster, 'stunned', world);
  return true;
}
