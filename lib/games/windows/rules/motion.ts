import { DOWN, horizontal, UP } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { hasShifted } from '../entities/window';
import { slideAmong, type Solid } from '../world/layout';
import { player } from '../entities/player';
import { GRAVITY, LAUNCH, TOP_SPEED, WALK_SPEED } from '../tuning';
import type { Player, Side, WindowsWorld } from '../world';

export function isOnFloor(body: Player, { layout }: WindowsWorld): boolean {
  const { x, y, width, height } = body;
  return slideAmong(layout.solids, { x, y, width, height }, 'y', 1) !== null;
}

function walk(body: Player, world: WindowsWorld): void {
  const way = horizontal(world.held);
  player.send(body, way === 0 ? 'stopped' : 'setOff', world);
  slideAmong(world.layout.solids, body, 'x', way * WALK_SPEED);
  if (!isOnFloor(body, world)) player.send(body, 'leftGround', world);
}

function cling(body: Player, world: WindowsWorld): void {
  const { held } = world;
  const { axis, way } = body.contact;
  const pressing = (axis === 'x' ? horizontal(held) : held & UP ? -1 : 0) * way;
  if (pressing < 0 || held & DOWN) player.send(body, 'letGo', world);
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
  if (!solid.sticky && strike >= LAUNCH.leastSpeed && player.send(body, 'struck', world)) return;

  const justLeft = axis === 'x' && way === body.leaptBeside && body.vy < world.shift.y;
  if (isFloor || (solid.sticky && !justLeft))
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
  for (const axis of ['x', 'y'] as const) {
    const distance = speed[axis] - world.shift[axis];
    const solid =
      player.is(body, 'airborne') && slideAmong(world.layout.solids, body, axis, distance);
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
