import { horizontal, RETRY } from '@/lib/engine/input';
import { approach } from '@/lib/engine/numbers';
import { pull } from '../world/body';
import { ATTACK, JUMP } from '../buttons';
import { rider } from '../entities/rider';
import { GRAVITY, RIDER } from '../tuning';
import type { PizzaWorld, Rider } from '../world';

function run(body: Rider, world: PizzaWorld): void {
  const way = horizontal(world.held);
  const grounded = rider.is(body, 'grounded');
  const speeding = grounded ? RIDER.groundAcceleration : RIDER.airAcceleration;
  const braking = grounded ? RIDER.groundBraking : RIDER.airBraking;
  const rate = way === 0 ? braking : way * body.vx < 0 ? speeding + braking : speeding;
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

/** Turns this tick's buttons into events for the rider's chart, and its state into speed. */
export function steerRider(world: PizzaWorld): void {
  const { rider: body, held, pressed } = world;
  if (pressed & RETRY) rider.send(body, 'gaveUp', world);
  if (!rider.is(body, 'alive')) return;

  if (pressed & JUMP) rider.send(body, 'jumpPressed', world);
  if (pressed & ATTACK) rider.send(body, 'attackPressed', world);
  if (!(held & JUMP) && rider.is(body, 'rising')) rider.send(body, 'jumpReleased', world);
  if (rider.is(body, 'steering')) run(body, world);
  pull(body, gravityOn(body, (held & JUMP) !== 0));
}
