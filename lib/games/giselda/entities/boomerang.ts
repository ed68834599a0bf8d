import { Behaviour } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { boomerangChart } from '@/machines/games/giselda/boomerang';
import { centredOn } from '../world/space';
import type { Boomerang, GiseldaWorld } from '../world';

export const boomerang = new Behaviour<typeof boomerangChart, Boomerang, GiseldaWorld>(
  boomerangChart,
  {},
);

export function throwBoomerang(world: GiseldaWorld): void {
  const { hero, tick } = world;
  world.boomerang = boomerang.create({ ...centredOn(hero, [1, 1]), direction: hero.facing }, tick);
  cue(world, 'threw', hero);
}
