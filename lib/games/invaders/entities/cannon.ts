import { Behaviour } from '@/lib/engine/behaviour';
import { centreX, overlaps, type Box } from '@/lib/engine/collision';
import { horizontal, RETRY } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { cannonChart } from '@/machines/games/invaders/cannon';
import { FIRE } from '../buttons';
import { horde } from './horde';
import { launch } from './shots';
import { CANNON, CANNON_GRACE, FIELD, MARGIN, SHOT } from '../tuning';
import type { Cannon, InvadersWorld } from '../world';

const HOME_X = (FIELD.width - CANNON.width) >> 1;

export const cannon = new Behaviour<typeof cannonChart, Cannon, InvadersWorld>(cannonChart, {
  replace(body, world) {
    body.x = HOME_X;
    horde.send(world.horde, 'cannonReturned', world);
  },
  lose(_, world) {
    world.outcome = 'lost';
  },
});

export function createCannon(): Cannon {
  const { y, width, height } = CANNON;
  return cannon.create({ x: HOME_X, y, width, height }, 0);
}

/** Hits the cannon if a box overlaps its core, and returns whether that destroyed it. */
export function strikeCannon(danger: Box, world: InvadersWorld): boolean {
  const { x, y, width, height } = world.cannon;
  const grace = CANNON_GRACE;
  const core = { x: x + grace, y: y + grace, width: width - 2 * grace, height: height - grace };
  if (world.setup.invincible || !overlaps(danger, core)) return false;
  return cannon.send(world.cannon, 'hit', world);
}

/** Adds a life that was earned or takes one that was given up, and says if the cannon is manned. */
export function countLives(world: InvadersWorld, extraLifeAt: number): boolean {
  const { cannon: body } = world;
  if (world.score >= extraLifeAt) cannon.send(body, 'earnedLife', world);
  if (world.pressed & RETRY) cannon.send(body, 'gaveUp', world);
  if (cannon.is(body, 'manned')) return true;
  horde.send(world.horde, 'cannonFell', world);
  return false;
}

export function steerCannon({ cannon: body, held }: InvadersWorld, pixels: number): void {
  body.x = clamp(body.x + horizontal(held) * pixels, MARGIN, FIELD.width - MARGIN - body.width);
}

/** Moves and fires the cannon as this tick's buttons say. Holding fire fires whenever it can. */
export function controlCannon(world: InvadersWorld): void {
  const { cannon: body, held, pressed } = world;
  if (!countLives(world, CANNON.extraLifeAt)) return;
  steerCannon(world, CANNON.speed);
  if (world.shots.some(({ kind }) => kind === 'shot')) {
    if (pressed & FIRE) cannon.send(body, 'firedTooSoon', world);
  } else if (held & FIRE || cannon.is(body, 'buffered')) {
    launch(world, 'shot', centreX(body), body.y - SHOT.height);
    world.shotsFired++;
    cannon.send(body, 'fired', world);
  }
}
