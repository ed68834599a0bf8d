import { bottom } from '@/lib/engine/collision';
import { DOWN, horizontal, UP } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { hasShifted } from '../entities/window';
import { isInPopUp } from '../entities/pop-up';
import type { Solid } from '../world/layout';
import { isAgainst, slideAmong } from '../world/slide';
import { obstaclesFor } from '../world/terrain';
import { player } from '../entities/player';
import { GRAVITY, LAUNCH, STEP_UP, TOP_SPEED, WALK_SPEED } from '../tuning';
import type { Player, Side, WindowsWorld } from '../world';

function isTouching(body: Player, world: WindowsWorld, { axis, way }: Side): boolean {
  return isAgainst(obstaclesFor(world, body), body, axis, way);
}

export const isOnFloor = (body: Player, world: WindowsWorld): boolean =>
  isTouching(body, world, { axis: 'y', way: 1 });

/** Lifts the player onto a low step, if there is room above it. */
function stepUp(body: Player, solids: readonly Solid[], step: Solid, way: number): void {
  const rise = bottom(body) - step.y;
  if (step.surface !== 'dull' || rise > STEP_UP) return;
  const to = { x: body.x, y: body.y, width: body.width, height: body.height };
  if (slideAmong(solids, to, 'y', -rise) || slideAmong(solids, to, 'x', way * WALK_SPEED)) return;
  Object.assign(body, to);
}

function walk(body: Player, world: WindowsWorld): void {
  const way = horizontal(world.held);
  player.send(body, way === 0 ? 'stopped' : 'setOff', world);
  const solids = obstaclesFor(world, body);
  const stop = slideAmong(solids, body, 'x', way * WALK_SPEED);
  if (stop) stepUp(body, solids, stop, way);
  if (!isOnFloor(body, world)) player.send(body, 'leftGround', world);
}

function cling(body: Player, world: WindowsWorld): void {
  const { held } = world;
  const { axis, way } = body.contact;
  const pressing = (axis === 'x' ? horizontal(held) : held & UP ? -1 : 0) * way;
  const isOff = pressing < 0 || held & DOWN || !isTouching(body, world, body.contact);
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

/**
 * In the air the player stays put on the desk, so it moves through the level against the window.
 */
function fly(body: Player, world: WindowsWorld): void {
  if (hasShifted(world)) player.send(body, 'shifted', world);
  body.vy = Math.min(body.vy + GRAVITY, TOP_SPEED);
  const speed = {
    x: clamp(body.vx + horizontal(world.held) * WALK_SPEED, -TOP_SPEED, TOP_SPEED),
    y: body.vy,
  };
  const solids = obstaclesFor(world, body);
  for (const axis of ['x', 'y'] as const) {
    const distance = speed[axis] - world.shift[axis] - world.pushed[axis];
    const solid = player.is(body, 'airborne') && slideAmong(solids, body, axis, distance);
    if (solid) meet(body, solid, { axis, way: Math.sign(distance) }, world);
  }
}

export function movePlayer(world: WindowsWorld): void {
  const { player: body } = world;
  body.facing = horizontal(world.held) || body.facing;
  if (player.is(body, 'grounded')) walk(body, world);
  else if (player.is(body, 'sticking')) cling(body, world);
  else if (player.is(body, 'airborne')) fly(body, world);
}
