import { Behaviour } from '@/lib/engine/behaviour';
import { bottom } from '@/lib/engine/collision';
import { shotChart } from '@/machines/games/invaders/shot';
import { blastBunkers } from '../world/bunkers';
import { explode } from './explosions';
import { RAID_SHOTS } from '../raid-tuning';
import { BOMB, SHOT } from '../tuning';
import type { InvadersWorld, Shot } from '../world';

const SIZES: Readonly<Record<Shot['kind'], { width: number; height: number }>> = {
  shot: SHOT,
  aimed: BOMB,
  plunger: BOMB,
  zigzag: BOMB,
  ...RAID_SHOTS,
};

export const isBomb = ({ kind }: Shot): boolean =>
  kind !== 'shot' && kind !== 'bolt' && kind !== 'fan' && kind !== 'shell';

export const shot = new Behaviour<typeof shotChart, Shot, InvadersWorld>(shotChart, {
  splash: (body, world) => explode(world, isBomb(body) ? 'bomb' : 'shot', body),
  erode: (body, world) => blastBunkers(world, body, isBomb(body) ? bottom(body) : body.y - 1),
});

/** Adds a shot or bomb, with the middle of its top at a point. */
export function launch(
  world: InvadersWorld,
  kind: Shot['kind'],
  x: number,
  y: number,
  drift = 0,
): void {
  const { width, height } = SIZES[kind];
  const body = { id: world.nextId++, kind, x: x - (width >> 1), y, width, height, drift };
  world.shots.push(shot.create(body, world.tick));
}

/** Removes the falling bombs, so that none can hit the cannon after the fight is won. */
export function defuseBombs(world: InvadersWorld): void {
  for (const bomb of world.shots.filter(isBomb)) shot.send(bomb, 'defused', world);
}
