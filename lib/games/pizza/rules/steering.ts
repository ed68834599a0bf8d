import { horizontal, RETRY } from '@/lib/engine/input';
import { approach } from '@/lib/engine/numbers';
import { ATTACK, DASH, JUMP } from '../buttons';
import { rider } from '../entities/rider';
import { DASH_MOVE, GRAVITY, GRIP, RIDER, WALL_JUMP } from '../tuning';
import type { PizzaWorld, Rider } from '../world';
import { pull } from '../world/body';
import { Ground } from '../world/terrain';
import { feelForWalls } from './walls';

function run(body: Rider, world: PizzaWorld): void {
  if (world.pressed) body.steadyUntil = 0;
  const way = world.tick < body.steadyUntil ? 0 : horizontal(world.held);
  const grounded = rider.is(body, 'grounded');
  const grip = !grounded ? GRIP.air : body.underfoot === Ground.ice ? GRIP.ice : GRIP.ground;
  const { acceleration, braking, drag } = grip;
  const along = way * body.vx;
  const onward = along > RIDER.runSpeed ? drag : acceleration;
  const rate = way === 0 ? braking : along < 0 ? acceleration + braking : onward;
  body.vx = approach(body.vx, way * RIDER.runSpeed, rate);
  if (way !== 0) body.facing = way;
  if (grounded) rider.send(body, way === 0 ? 'stopped' : 'setOff', world);
}

function gravityOn(body: Rider, holdingJump: boolean): number {
  if (rider.is(body, 'braking')) return RIDER.brakeGravity;
  const gravity = body.vy < 0 ? RIDER.riseGravity : GRAVITY;
  const floating = holdingJump && Math.abs(body.vy) < RIDER.apexSpeed;
  return floating && rider.is(body, 'airborne') ? gravity >> 1 : gravity;
}

function pressButtons(body: Rider, world: PizzaWorld): void {
  const { held, pressed, terrain } = world;
  // Dash comes first, so that the two pressed together make a long jump.
  if (pressed & DASH && terrain.canDash) rider.send(body, 'dashPressed', world);
  if (pressed & JUMP) rider.send(body, 'jumpPressed', world);
  if (pressed & ATTACK) rider.send(body, 'attackPressed', world);
  if (!(held & JUMP) && rider.is(body, 'rising')) rider.send(body, 'jumpReleased', world);
}

/** Turns this tick's buttons into events for the rider's chart, and its state into speed. */
export function steerRider(world: PizzaWorld): void {
  const { rider: body, held, pressed, terrain } = world;
  if (pressed & RETRY) rider.send(body, terrain.map.expert ? 'wipedOut' : 'gaveUp', world);
  if (!rider.is(body, 'alive')) return;

  feelForWalls(world);
  pressButtons(body, world);
  if (rider.is(body, 'dashing')) {
    body.vx = body.facing * DASH_MOVE.speed;
    // Along a floor it presses down a little, to notice where the floor ends.
    body.vy = rider.is(body, 'skimming') ? 1 : 0;
    return;
  }
  if (rider.is(body, 'steering') && !rider.is(body, 'kicking')) run(body, world);
  pull(body, gravityOn(body, (held & JUMP) !== 0));
  if (rider.is(body, 'sliding')) body.vy = Math.min(body.vy, WALL_JUMP.slideSpeed);
}
