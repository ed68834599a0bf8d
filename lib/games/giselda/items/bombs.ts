import { Behaviour, is } from '@/lib/engine/behaviour';
import { overlaps, type Box } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { bombChart } from '@/machines/games/giselda/bomb';
import { breakDoors, strike } from '../hits/strikes';
import { coreOf, hurtHero, isMetBy, outwit, wound } from '../hits/wounds';
import { BLAST, BOMB_SIZE } from '../tuning';
import type { Bomb, GiseldaWorld } from '../world';
import { centredOn, directionOf, offset } from '../level/space';

const SELF_DAMAGE = 1;

/** What a bomb reaches. Walls do not stop it. */
export const blastRound = (box: Box): Box => centredOn(box, BLAST.size);

function blast(lit: Bomb, world: GiseldaWorld): void {
  const reach = blastRound(lit);
  strike(world, reach);
  breakDoors(world, 'blasted', reach);
  for (const monster of world.monsters) {
    if (outwit(world, monster, 'bombs', reach) || !isMetBy(monster, reach)) continue;
    if (is(monster, 'armoured')) cue(world, 'clanked', monster);
    else wound(world, monster, directionOf(offset(lit, monster)), BLAST.damage);
  }
  const { hero } = world;
  if (overlaps(coreOf(hero), reach)) hurtHero(world, SELF_DAMAGE, directionOf(offset(lit, hero)));
}

export const bomb = new Behaviour<typeof bombChart, Bomb, GiseldaWorld>(bombChart, { blast });

export function dropBomb(world: GiseldaWorld): void {
  const { hero, tick } = world;
  world.bombs.push(bomb.create({ ...centredOn(hero, BOMB_SIZE), id: --world.lastId }, tick));
  cue(world, 'dropped', hero);
}

export function burnFuses(world: GiseldaWorld): void {
  for (const each of world.bombs) bomb.wake(each, world);
}
