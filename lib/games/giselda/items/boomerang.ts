import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { boomerangChart } from '@/machines/games/giselda/boomerang';
import { flyToward, travel } from '../rules/motion';
import { catchPickups, strike } from '../rules/strikes';
import { GRACE, stun } from '../rules/wounds';
import { SPEEDS } from '../tuning';
import type { Boomerang, GiseldaWorld } from '../world';
import { centredOn, grown, WAYS } from '../world/space';

export const boomerang = new Behaviour<typeof boomerangChart, Boomerang, GiseldaWorld>(
  boomerangChart,
  {},
);

export function throwBoomerang(world: GiseldaWorld): void {
  const { hero, tick } = world;
  world.boomerang = boomerang.create({ ...centredOn(hero, [1, 1]), direction: hero.facing }, tick);
  cue(world, 'threw', hero);
}

export function moveBoomerang(world: GiseldaWorld): void {
  const thrown = world.boomerang;
  if (!thrown) return;
  boomerang.wake(thrown, world);
  const reach = grown(thrown, GRACE);
  const hasCaught = catchPickups(world, reach);

  if (boomerang.is(thrown, 'outward')) {
    const isStopped =
      hasCaught ||
      strike(world, reach) ||
      stun(world, 'boomerang', reach, thrown.direction) ||
      travel(world.ground.weapon, thrown, WAYS[thrown.direction], SPEEDS.boomerang);
    if (isStopped) boomerang.send(thrown, 'bumped', world);
  } else if (overlaps(thrown, world.hero)) {
    boomerang.send(thrown, 'caught', world);
    world.boomerang = null;
  } else flyToward(thrown, world.hero, SPEEDS.boomerang);
}
