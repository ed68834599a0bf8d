import { Behaviour, type Entity } from '@/lib/engine/behaviour';
import { centreX } from '@/lib/engine/collision';
import { horizontal, RETRY } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { cue } from '@/lib/engine/world';
import { cannonChart } from '@/machines/games/invaders/cannon';
import { FIRE } from './buttons';
import { horde } from './horde';
import { launch } from './shots';
import { CANNON, FIELD, MARGIN, SHOT } from './tuning';
import type { InvadersWorld } from './world';

const HOME_X = (FIELD.width - CANNON.width) >> 1;

export const cannon = new Behaviour<typeof cannonChart, Entity, InvadersWorld>(cannonChart, {
  replace(body, world) {
    body.x = HOME_X;
    horde.send(world.horde, 'cannonReturned', world);
  },
  lose(_, world) {
    world.outcome = 'lost';
  },
});

export function createCannon(): Entity {
  const { y, width, height } = CANNON;
  return cannon.create({ x: HOME_X, y, width, height }, 0);
}

export function hitCannon(world: InvadersWorld): boolean {
  return !world.setup.invincible && cannon.send(world.cannon, 'hit', world);
}

/** Moves and fires the cannon as this tick's buttons say. Holding fire fires whenever it can. */
export function manCannon(world: InvadersWorld): void {
  const { cannon: body, held, pressed } = world;
  if (world.score >= CANNON.extraLifeAt) cannon.send(body, 'earnedLife', world);
  if (pressed & RETRY) cannon.send(body, 'gaveUp', world);
  if (!cannon.is(body, 'manned')) {
    horde.send(world.horde, 'cannonFell', world);
    return;
  }

  const x = body.x + horizontal(held) * CANNON.speed;
  body.x = clamp(x, MARGIN, FIELD.width - MARGIN - body.width);
  if (held & FIRE && !world.shots.some(({ kind }) => kind === 'shot')) {
    launch(world, 'shot', centreX(body), body.y - SHOT.height);
    world.shotsFired++;
    cue(world, 'fired', body);
  }
}
