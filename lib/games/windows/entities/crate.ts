import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { crateChart } from '@/machines/games/windows/crate';
import { CRATE_SPEEDS, GRAVITY, TOP_SPEED } from '../tuning';
import type { Axis, Crate, WindowsWorld } from '../world';
import { isAgainst, slideAmong } from '../world/slide';
import { obstaclesFor, restsOn } from '../world/terrain';

export const crate = new Behaviour<typeof crateChart, Crate, WindowsWorld>(crateChart, {
  takeWay(body, { shift }) {
    body.way = Math.sign(shift.x);
  },
  leap(body) {
    body.vy = -CRATE_SPEEDS.toss;
  },
  halt(body) {
    body.vy = 0;
  },
});

function isBlocked(body: Crate, world: WindowsWorld, axis: Axis, way: number): boolean {
  return isAgainst(obstaclesFor(world, body), body, axis, way);
}

/** Throws every crate the way that the window has just moved, if it is free to go. */
export function shakeCrates(world: WindowsWorld, axis: Axis): void {
  const way = Math.sign(world.shift[axis]);
  if (axis === 'y' && way > 0) return;
  // The one in front goes first, so that a row of crates moves off together.
  for (const body of world.crates.toSorted((a, b) => (b[axis] - a[axis]) * way)) {
    const ahead = { ...body, [axis]: body[axis] + way };
    const isFollowing = world.crates.some(
      (other) => other !== body && overlaps(ahead, other) && isGoing(other, axis, way),
    );
    const isFree = isFollowing || crate.is(body, 'rising') || !isBlocked(body, world, axis, way);
    if (isFree) crate.send(body, axis === 'x' ? 'shoved' : 'tossed', world);
  }
}

const isGoing = (body: Crate, axis: Axis, way: number): boolean =>
  axis === 'x' ? crate.is(body, 'sliding') && body.way === way : crate.is(body, 'rising');

/** Slides a crate, and the player with it if the player stands on it. */
function slide(body: Crate, world: WindowsWorld): void {
  const { player } = world;
  const isRidden = restsOn(player, body);
  const from = body.x;
  const stop = slideAmong(obstaclesFor(world, body), body, 'x', body.way * CRATE_SPEEDS.slide);
  if (isRidden) slideAmong(obstaclesFor(world, player), player, 'x', body.x - from);
  if (stop) crate.send(body, 'bumped', world);
}

function riseOrFall(body: Crate, world: WindowsWorld): void {
  if (crate.is(body, 'grounded')) {
    if (isBlocked(body, world, 'y', 1)) return;
    crate.send(body, 'leftGround', world);
  }
  body.vy = Math.min(body.vy + GRAVITY, TOP_SPEED);
  const stop = slideAmong(obstaclesFor(world, body), body, 'y', body.vy);
  if (crate.is(body, 'rising')) {
    if (stop || body.vy >= 0) crate.send(body, 'peaked', world);
  } else if (stop) crate.send(body, 'landed', world);
}

/** On each axis the crate in front moves first, so that it is out of the way of those behind. */
export function moveCrates(world: WindowsWorld): void {
  if (world.crates.length === 0) return;
  const sliding = world.crates.filter((body) => crate.is(body, 'sliding'));
  for (const body of sliding.sort((a, b) => b.x * b.way - a.x * a.way)) slide(body, world);
  const lead = (body: Crate): number => (body.vy < 0 ? -body.y : body.y);
  for (const body of world.crates.toSorted((a, b) => lead(b) - lead(a))) riseOrFall(body, world);
  world.crates = world.crates.filter(({ y }) => y <= world.layout.abyss);
}
