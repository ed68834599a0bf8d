import { Behaviour } from '@/lib/engine/behaviour';
import { centreX, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { gunChart } from '@/machines/games/invaders/gun';
import { FIRE, WEAPON } from '../buttons';
import { cannon, countLives, steerCannon } from '../entities/cannon';
import { launch } from '../entities/shots';
import { WEAPONS, type Weapon } from '../format/raid';
import { CANNON, CEILING, FIELD, HORDE, stride } from '../tuning';
import type { Cannon, RaidWorld } from '../world';
import { wipeBunkers } from '../world/bunkers';
import type { Gun, Raid } from '../world/raid';
import { fault } from './chain';
import { blast } from './hits';
import { LANCE_WIDTH, RAID_CANNON, RAID_SHOTS } from '../raid-tuning';

function fire(kind: 'bolt' | 'fan' | 'shell', aside: number, world: RaidWorld): void {
  const { width, height } = RAID_SHOTS[kind];
  const x = clamp(centreX(world.cannon) + aside, width, FIELD.width - width);
  launch(world, kind, x, CANNON.y - height);
}

export function lanceOf(body: Cannon): Box {
  const x = centreX(body) - (LANCE_WIDTH >> 1);
  return { x, y: CEILING, width: LANCE_WIDTH, height: CANNON.y - CEILING };
}

export const gun = new Behaviour<typeof gunChart, Gun, RaidWorld>(gunChart, {
  fireFan(_, world) {
    for (const side of [-1, 0, 1]) fire('fan', side * HORDE.cell, world);
  },
  fireBurst: (_, world) => fire('shell', 0, world),
  fireLance(_, world) {
    wipeBunkers(world, lanceOf(world.cannon));
    blast(lanceOf(world.cannon), world);
  },
});

export const createGun = (tick: number): Gun =>
  gun.create({ x: 0, y: CANNON.y, width: CANNON.width, height: 1 }, tick);

export const weaponOf = (raid: Raid): Weapon | null =>
  WEAPONS.find((weapon) => gun.is(raid.gun, weapon)) ?? null;

export const canFire = ({ raid, shots }: RaidWorld): boolean =>
  gun.is(raid.gun, 'ready') && !shots.some(({ kind }) => kind === 'bolt');

/** Moves and fires the cannon. Holding fire fires whenever it can, but a weapon takes a press. */
export function controlGun(world: RaidWorld): void {
  const { cannon: body, raid, held, pressed } = world;
  if (!countLives(world, RAID_CANNON.extraLifeAt)) {
    gun.send(raid.gun, 'cannonFell', world);
    fault(world, 'cannonFell');
    return;
  }
  gun.wake(raid.gun, world);
  if (!gun.is(raid.gun, 'rooted')) steerCannon(world, stride(RAID_CANNON.speed, world.tick));
  raid.gun.x = body.x;
  if (pressed & WEAPON && world.level.weapons.length > 0 && !gun.is(raid.gun, 'charging')) {
    if (gun.is(raid.gun, 'armed')) raid.weaponKills = 0;
    gun.send(raid.gun, 'pulled', world);
  }
  if (!canFire(world)) {
    if (pressed & FIRE) cannon.send(body, 'firedTooSoon', world);
  } else if (held & FIRE || cannon.is(body, 'buffered')) {
    fire('bolt', 0, world);
    cannon.send(body, 'fired', world);
    gun.send(raid.gun, 'fired', world);
  }
}
