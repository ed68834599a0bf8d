import { bottom } from '@/lib/engine/collision';
import { DOWN, horizontal, UP } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { hasShifted } from '../entities/window';
import { isInPopUp } from '../entities/pop-up';
import type { Solid } from '../format/layout';
import { isBlocked, slideBody } from '../world/slide';
import { player } from '../entities/player';
import { GRAVITY, LAUNCH, STEP_UP, TOP_SPEED, WALK_SPEED } from '../tuning';
import type { Axis, Player, Side, WindowsWorld } from '../world';

export const isOnFloor = (body: Player, world: WindowsWorld): boolean =>
  isBlocked(world, body, 'y', 1);

/** Lifts the player onto a low step, if there is room above it. */
function stepUp(body: Player, world: WindowsWorld, step: Solid, way: number): void {
  const rise = bottom(body) - step.y;
  if (step.surface !== 'dull' || rise > STEP_UP) return;
  const to = { x: body.x, y: body.y, width: body.width, height: body.height };
  if (slideBody(world, body, 'y', -rise, to)) return;
  if (slideBody(world, body, 'x', way * WALK_SPEED, to)) return;
  Object.assign(body, to);
}

function walk(body: Player, world: WindowsWorld): void {
  const way = horizontal(world.held);
  player.send(body, way === 0 ? 'stopped' : 'setOff', world);
  const stop = slideBody(world, body, 'x', way * WALK_SPEED);
  if (stop) stepUp(body, world, stop, way);
  if (!isOnFloor(body, world)) player.send(body, 'leftGround', world);
}

function cling(body: Player, world: WindowsWorld): void {
  const { held } = world;
  const { axis, way } = body.contact;
  const pressing = (axis === 'x' ? horizontal(held) : held & UP ? -1 : 0) * way;
  const isOff = pressing < 0 || held & DOWN || !isBlocked(world, body, axis, way);
  if (isOff) player.send(body, 'letGo', world);
  else player.send(body, pressing > 0 || hasShifted(world) ? 'gripped' : 'loosened', world);
}

/**
 * Handles a collision in the air. A box that neither launches nor holds the player only stops it.
 */
function meet(body: Player, solid: Solid, side: Side, world: WindowsWorld): void {
  const { axis, way } = side;
  const isFloor = axis === 'y' && way > 0;
  const strike = -way * world.shift[axis];
  body.contact = side;
  const launches = solid.surface === 'plain' && strike >= LAUNCH.leastSpeed && !isInPopUp(world);
  if (launches && player.send(body, 'struck', world)) return;

  const justLeft = axis === 'x' && way === body.leaptBeside && body.vy < world.shift.y;
  if (isFloor || (solid.surface === 'sticky' && !justLeft))
    player.send(body, isFloor ? 'landed' : 'stuck', world);
  else if (axis === 'x' && body.vx * way > 0) body.vx = 0;
  else if (axis === 'y' && body.vy * way > 0) body.vy = 0;
}

function flyAlong(body: Player, axis: Axis, distance: number, world: WindowsWorld): void {
  const solid = player.is(body, 'airborne') && slideBody(world, body, axis, distance);
  if (solid) meet(body, solid, { axis, way: Math.sign(distance) }, world);
}

/**
 * In the air the player stays put on the desk, so it moves through the level against the window.
 */
function fly(body: Player, world: WindowsWorld): void {
  if (hasShifted(world)) player.send(body, 'shifted', world);
  body.vy = Math.min(body.vy + GRAVITY, TOP_SPEED);
  const vx = clamp(body.vx + horizontal(world.held) * WALK_SPEED, -TOP_SPEED, TOP_SPEED);
  const { vy } = body;
  flyAlong(body, 'x', vx - world.shift.x - world.pushed.x, world);
  flyAlong(body, 'y', vy - world.shift.y - world.pushed.y, world);
}

export function movePlayer(world: WindowsWorld): void {
  const { player: body } = world;
  body.facing = horizontal(world.held) || body.facing;
  if (player.is(body, 'grounded')) walk(body, world);
  else if (player.is(body, 'sticking')) cling(body, world);
  else if (player.is(body, 'airborne')) fly(body, world);
}
