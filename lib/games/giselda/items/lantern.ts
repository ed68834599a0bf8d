import { Behaviour } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { flameChart } from '@/machines/games/giselda/flame';
import { travel } from '../world/motion';
import { setAlight, strike } from '../hits/strikes';
import { GRACE, pierce } from '../hits/wounds';
import { SPEEDS } from '../tuning';
import type { Flame, GiseldaWorld } from '../world';
import { centredOn, grown, WAYS } from '../level/space';

export const flame = new Behaviour<typeof flameChart, Flame, GiseldaWorld>(flameChart, {});

export function throwFlame(world: GiseldaWorld): void {
  const { hero, tick } = world;
  const body = { ...centredOn(hero, [1, 1]), id: --world.lastId, direction: hero.facing };
  world.flames.push(flame.create(body, tick));
  cue(world, 'kindled', hero);
}

export function moveFlames(world: GiseldaWorld): void {
  for (const each of world.flames) {
    flame.wake(each, world);
    if (!flame.is(each, 'burning')) continue;
    if (flame.is(each, 'leaping'))
      travel(world.ground.weapon, each, WAYS[each.direction], SPEEDS.flame);
    const reach = grown(each, GRACE);
    setAlight(world, reach);
    if (strike(world, reach) || pierce(world, 'lantern', reach, each.direction))
      flame.send(each, 'spent', world);
  }
}
