import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { crateChart } from '@/machines/games/windows/crate';
import { CRATE_SPEEDS, GRAVITY, TOP_SPEED } from '../tuning';
import type { Axis, Crate, WindowsWorld } from '../world';
import { isBlocked, slideBody } from '../world/slide';
import { restsOn } from '../world/terrain';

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

/** Throws every crate the way that the window has just moved, if it is free to go. */
export function shakeCrates(world: WindowsWorld, axis: Axis): void {
  const way = Math.sign(world.shift[axis]);
  if (axis === 'y' && way > 0) return;
  // The one in front goes first, so that a row of crates moves off together.
  for (const body of world.crates.toSorted((a, b) => (b[axis] - a[axis]) * way)) {
    const { x, y, width, height } = body;
    const ahead = { x: axis === 'x' ? x + way : x, y: axis === 'y' ? y + way : y, width, height };
    const isFollowing = world.crates.some(
      (other) => other !== body && overlaps(ahead, other) && isGoing(other, axis, way),
    );
    const isFree = isFollowing || crate.is(body, 'rising') || !isBlocked(world, body, axis, way);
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
  const stop = slideBody(world, body, 'x', body.way * CRATE_SPEEDS.slide);
  if (isRidden) slideBody(world, player, 'x', body.x - from);
  if (stop) crate.send(body, 'bumped', world);
}

const isSupported = (body: Crate, world: WindowsWorld): boolean =>
  crate.is(body, 'grounded') && isBlocked(world, body, 'y', 1);

function riseOrFall(body: Crate, world: WindowsWorld): void {
  if (isSupported(body, world)) return;
  if (crate.is(body, 'grounded')) crate.send(body, 'leftGround', world);
  body.vy = Math.min(body.vy + GRAVITY, TOP_SPEED);
  const stop = slideBody(world, body, 'y', body.vy);
  if (crate.is(body, 'rising')) {
    if (stop || body.vy >= 0) crate.send(body, 'peaked', world);
  } else if (stop) crate.send(body, 'landed', world);
}

const isSliding = (body: Crate): boolean => crate.is(body, 'sliding');

/**
 * On each axis the crate in front moves first, so that it is out of the way of those behind. On most
 * ticks none moves, and then they are not sorted.
 */
export function moveCrates(world: WindowsWorld): void {
  const { crates, layout } = world;
  if (crates.some(isSliding)) {
    const sliding = crates.filter(isSliding);
    for (const body of sliding.sort((a, b) => b.x * b.way - a.x * a.way)) slide(body, world);
  }
  if (!crates.every((body) => isSupported(body, world))) {
    const lead = (body: Crate): number => (body.vy < 0 ? -body.y : body.y);
    for (const body of crates.toSorted((a, b) => lead(b) - lead(a))) riseOrFall(body, world);
  }
  const isLost = ({ y }: Crate): boolean => y > layout.abyss;
  if (crates.some(isLost)) world.crates = crates.filter((body) => !isLost(body));
}
