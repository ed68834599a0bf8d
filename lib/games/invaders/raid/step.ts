import { stillGoing } from '@/lib/engine/behaviour';
import { horde } from '../entities/horde';
import { shot } from '../entities/shots';
import type { RaidWorld } from '../world';
import { moveBoss } from './boss';
import { payPerfect } from './chain';
import { moveRaiders } from './flying';
import { moveFormation } from './formation';
import { controlGun } from './gun';
import { moveUp } from './hits';
import { dropSparks, moveSpark } from './sparks';

function moveShots(world: RaidWorld): void {
  for (const body of world.shots) {
    if (!shot.is(body, 'flying')) continue;
    const { kind } = body;
    if (kind === 'bolt' || kind === 'fan' || kind === 'shell') moveUp(body, kind, world);
    else moveSpark(body, world);
  }
}

function removeFallen({ raid }: RaidWorld): void {
  raid.raiders = stillGoing(raid.raiders);
  raid.parts = stillGoing(raid.parts);
}

function noticeClearSky(world: RaidWorld): void {
  const { raid } = world;
  if (raid.raiders.length > 0 || raid.boss) return;
  if (horde.send(world.horde, 'wipedOut', world) && raid.lapses === 0) payPerfect(world);
}

export function stepRaid(world: RaidWorld): void {
  controlGun(world);
  removeFallen(world);
  moveFormation(world);
  moveRaiders(world);
  if (world.raid.boss) moveBoss(world.raid.boss, world);
  dropSparks(world);
  moveShots(world);
  removeFallen(world);
  noticeClearSky(world);
}
