import { Behaviour, is } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { boomerangChart } from '@/machines/games/giselda/boomerang';
import { flyToward, travel } from '../world/motion';
import { catchPickups, strike } from '../hits/strikes';
import { GRACE, stun } from '../hits/wounds';
import { SPEEDS } from '../tuning';
import type { Boomerang, GiseldaWorld } from '../world';
import { coversAny } from '../world/room';
import { centredOn, grown, WAYS } from '../level/space';

export const boomerang = new Behaviour<typeof boomerangChart, Boomerang, GiseldaWorld>(
  boomerangChart,
  {},
);

export function throwBoomerang(world: GiseldaWorld): void {
  const { hero, tick } = world;
  world.boomerang = boomerang.create({ ...centredOn(hero, [1, 1]), direction: hero.facing }, tick);
  cue(world, 'threw', hero);
}

function isAtPegs({ pegs }: GiseldaWorld, thrown: Boomerang): boolean {
  return pegs.some((each) => is(each, 'raised') && coversAny(each.patch, thrown));
}

export function moveBoomerang(world: GiseldaWorld): void {
  const thrown = world.boomerang;
  if (!thrown) return;
  boomerang.wake(thrown, world);
  const reach = grown(thrown, GRACE);
  const isOutward = boomerang.is(thrown, 'outward');
  // It comes home through walls, so in a quest, where it can be bought early, it then fetches nothing.
  const hasCaught = (isOutward || !world.realm.isQuest) && catchPickups(world, reach);

  if (isOutward) {
    const isStopped =
      hasCaught ||
      isAtPegs(world, thrown) ||
      strike(world, reach) ||
      stun(world, 'boomerang', reach, thrown.direction) ||
      travel(world.ground.weapon, thrown, WAYS[thrown.direction], SPEEDS.boomerang);
    if (isStopped) boomerang.send(thrown, 'bumped', world);
  } else if (overlaps(thrown, world.hero)) {
    boomerang.send(thrown, 'caught', world);
    world.boomerang = null;
  } else flyToward(thrown, world.hero, SPEEDS.boomerang);
}
