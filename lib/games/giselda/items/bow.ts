import { Behaviour, is } from '@/lib/engine/behaviour';
import { overlaps, type Box } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { arrowChart } from '@/machines/games/giselda/arrow';
import { isRising, reflected } from '../entities/mirrors';
import { travel } from '../world/motion';
import { setAlight, strike, trip } from '../hits/strikes';
import { GRACE, pierce } from '../hits/wounds';
import { SPEEDS } from '../tuning';
import type { Arrow, GiseldaWorld } from '../world';
import { centredOn, grown, WAYS } from '../level/space';

export const arrow = new Behaviour<typeof arrowChart, Arrow, GiseldaWorld>(arrowChart, {});

export function shootArrow(world: GiseldaWorld): void {
  const { hero, tick } = world;
  const body = {
    ...centredOn(hero, [1, 1]),
    id: --world.lastId,
    direction: hero.facing,
    mirror: null,
  };
  world.arrows.push(arrow.create(body, tick));
  cue(world, 'twanged', hero);
}

function touchesFire({ room, switches }: GiseldaWorld, reach: Box): boolean {
  return (
    room.fixtures.some(({ kind, box }) => kind === 'fire' && overlaps(box, reach)) ||
    switches.some((each) => each.kind === 'brazier' && is(each, 'on') && overlaps(each, reach))
  );
}

/** An arrow leaves a mirror from its centre, wherever it met it. */
function turnAtMirror(world: GiseldaWorld, shot: Arrow, reach: Box): void {
  const met = world.mirrors.find((each) => each.id !== shot.mirror && overlaps(each, reach));
  if (!met) return;
  Object.assign(shot, centredOn(met, [1, 1]));
  shot.direction = reflected(shot.direction, isRising(met));
  shot.mirror = met.id;
  cue(world, 'glanced', met);
}

export function moveArrows(world: GiseldaWorld): void {
  for (const shot of world.arrows) {
    arrow.wake(shot, world);
    if (!arrow.is(shot, 'flying')) continue;
    const isAtWall = travel(world.ground.weapon, shot, WAYS[shot.direction], SPEEDS.bow);
    const reach = grown(shot, GRACE);
    if (touchesFire(world, reach)) arrow.send(shot, 'passedFire', world);
    if (arrow.is(shot, 'burning')) setAlight(world, reach);
    const hasHit =
      trip(world, 'eye', reach) ||
      strike(world, reach) ||
      pierce(world, 'bow', reach, shot.direction);
    if (hasHit || isAtWall) arrow.send(shot, 'landed', world);
    else turnAtMirror(world, shot, reach);
  }
}
