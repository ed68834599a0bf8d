import { Behaviour } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { shotChart, type ShotKind } from '@/machines/games/giselda/shot';
import { centredOn, type Vector } from '../level/space';
import type { GiseldaWorld, Shot } from '../world';

export const shot = new Behaviour<typeof shotChart, Shot, GiseldaWorld>(shotChart, {});

export function shoot(world: GiseldaWorld, kind: ShotKind, from: Box, bearing: Vector): void {
  const body = { id: --world.lastId, kind, bearing, ...centredOn(from, [1, 1]) };
  world.shots.push(shot.create(body, world.tick, { kind }));
}
