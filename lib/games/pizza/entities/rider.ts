import { Behaviour } from '@/lib/engine/behaviour';
import { horizontal } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { cue } from '@/lib/engine/world';
import { riderChart } from '@/machines/games/pizza/rider';
import { standIn } from '../world/body';
import type { Cell } from '../level/map';
import { Ground } from '../world/terrain';
import { BELT_SPEED, DASH_MOVE, RIDER, WALL_JUMP } from '../tuning';
import type { PizzaWorld, Rider } from '../world';

/** Sets the rider down, at rest, in a cell. */
export function placeRider(body: Rider, cell: Cell): void {
  standIn(body, cell);
  body.vx = 0;
  body.vy = 0;
  body.riding = null;
  body.underfoot = Ground.air;
  body.footing = cell;
  body.inExitOn = true;
  body.inExitBack = true;
}

/** How fast the ground under the rider moves. */
export function beltSpeed({ underfoot }: Rider): number {
  return underfoot === Ground.beltRight
    ? BELT_SPEED
    : underfoot === Ground.beltLeft
      ? -BELT_SPEED
      : 0;
}

function takeOff(speed: number): (body: Rider) => void {
  return (body) => {
    body.vy = -speed;
    body.riding = null;
    body.underfoot = Ground.air;
  };
}

export const rider = new Behaviour<typeof riderChart, Rider, PizzaWorld>(riderChart, {
  leap(body) {
    body.vx += beltSpeed(body);
    takeOff(RIDER.jumpSpeed)(body);
    body.jumps++;
  },
  longJump(body, world) {
    cue(world, 'longJumped', body);
    body.vx = body.facing * DASH_MOVE.longJumpSpeed;
  },
  kickOff(body) {
    takeOff(WALL_JUMP.upward)(body);
    body.facing = -body.wallSide;
    body.vx = body.facing * WALL_JUMP.sideways;
    body.jumps++;
  },
  startDash(body, world) {
    body.facing = horizontal(world.held) || body.facing;
    body.vy = 0;
  },
  endDash(body) {
    body.vx = clamp(body.vx, -DASH_MOVE.exitSpeed, DASH_MOVE.exitSpeed);
  },
  lift: takeOff(RIDER.liftSpeed),
  rebound: takeOff(RIDER.jumpSpeed),
  fling: takeOff(RIDER.springSpeed),
  recoil(body) {
    takeOff(RIDER.recoil.upward)(body);
    body.vx = -body.facing * RIDER.recoil.sideways;
  },
  touchDown(body, world) {
    body.landedAt = world.tick;
  },
  startSwing(body, world) {
    body.swungAt = world.tick;
  },
  regainFooting(body, world) {
    placeRider(body, body.footing);
    // The footing is an edge, which a held direction would run straight off. Maps that grant no moves play as in 1.0.0.
    if (world.terrain.map.moves.length > 0) body.steadyUntil = world.tick + RIDER.steadyTicks;
  },
  respawn(body, world) {
    placeRider(body, world.restart);
    world.needsReset = true;
  },
  win(_, world) {
    world.outcome = 'won';
  },
  lose(_, world) {
    world.outcome = 'lost';
  },
});

/** Tells the rider's chart of some harm. On an expert map every kind is a wipe-out. */
export function harmRider(
  world: PizzaWorld,
  harm: 'hit' | 'burned' | 'sank' | 'fell' = 'hit',
): void {
  if (world.setup.invincible) return;
  rider.send(world.rider, world.terrain.map.expert ? 'wipedOut' : harm, world);
}
