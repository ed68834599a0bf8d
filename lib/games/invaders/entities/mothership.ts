import { Behaviour } from '@/lib/engine/behaviour';
import { bottom, centreX, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { award } from '@/lib/engine/world';
import { mothershipChart } from '@/machines/games/invaders/mothership';
import { wipeBunkers } from '../world/bunkers';
import { cannon, strikeCannon } from './cannon';
import { explode } from './explosions';
import { defuseBombs } from './shots';
import { FIELD, GROUND, MOTHERSHIP, stride } from '../tuning';
import type { InvadersWorld, Mothership } from '../world';

export const mothership = new Behaviour<typeof mothershipChart, Mothership, InvadersWorld>(
  mothershipChart,
  {
    scoreHit(_, world) {
      world.score += MOTHERSHIP.hitPoints;
    },
    scoreKill(body, world) {
      award(world, MOTHERSHIP.killPoints, body);
      defuseBombs(world);
    },
    veer(body, world) {
      body.heading = centreX(world.cannon) < FIELD.width / 2 ? 1 : -1;
    },
    burst(body, world) {
      const [x, y] = [body.x + roll(world, body.width), body.y + roll(world, body.height)];
      explode(world, 'invader', { x, y, width: 1, height: 1 });
    },
  },
);

export function createMothership(hull: number, tick: number): Mothership {
  const { y, width, height } = MOTHERSHIP;
  const x = (FIELD.width - width) >> 1;
  return mothership.create({ x, y, width, height, heading: 1 }, tick, { hull });
}

/** Where its beam falls, from its keel to the ground. */
export function beamOf(body: Mothership): Box {
  const width = MOTHERSHIP.beamWidth;
  return { x: centreX(body) - (width >> 1), y: bottom(body), width, height: GROUND - bottom(body) };
}

function cruise(body: Mothership, pixels: number): void {
  const rightmost = FIELD.width - body.width;
  body.x += body.heading * pixels;
  if (body.x !== clamp(body.x, 1, rightmost - 1)) body.heading = body.x <= 0 ? 1 : -1;
}

/** It hunts at twice its cruising speed, which is faster than the cannon can run. */
function hunt(body: Mothership, pixels: number, world: InvadersWorld): void {
  const gap = centreX(world.cannon) - centreX(body);
  body.x += clamp(gap, -2 * pixels, 2 * pixels);
  if (Math.abs(gap) <= 1 && cannon.is(world.cannon, 'alive'))
    mothership.send(body, 'linedUp', world);
}

/** The wreck comes down on the side that the cannon is not. */
function fall(body: Mothership, world: InvadersWorld): void {
  body.x = clamp(body.x + body.heading, 0, FIELD.width - body.width);
  body.y += stride(MOTHERSHIP.fallSpeed, world.tick);
  if (bottom(body) >= GROUND) mothership.send(body, 'reachedGround', world);
}

/** Where it can drop bombs from: its wings, while it is on the move with no horde to do it. */
export function bombBaysOf(body: Mothership): Box[] {
  if (!mothership.is(body, 'moving') || mothership.is(body, 'shielded')) return [];
  return [-1, 1].map((side) => ({ ...body, x: body.x + side * MOTHERSHIP.wing }));
}

export function flyMothership(body: Mothership, world: InvadersWorld): void {
  mothership.wake(body, world);
  if (world.invaders.length === 0) mothership.send(body, 'lostEscort', world);
  const enraged = mothership.is(body, 'enraged');
  const pixels = stride(enraged ? MOTHERSHIP.enragedSpeed : MOTHERSHIP.speed, world.tick);
  if (mothership.is(body, 'cruising')) cruise(body, pixels);
  else if (mothership.is(body, 'hunting')) hunt(body, pixels, world);
  else if (mothership.is(body, 'falling')) fall(body, world);
  else if (mothership.is(body, 'beaming')) {
    const beam = beamOf(body);
    wipeBunkers(world, beam);
    strikeCannon(beam, world);
  }
}
