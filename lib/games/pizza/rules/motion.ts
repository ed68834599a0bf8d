import { is, send } from '@/lib/engine/behaviour';
import { bottom, centreX, slide, sweep, touches, type Box } from '@/lib/engine/collision';
import { DOWN, horizontal } from '@/lib/engine/input';
import { cellIndex, cellOf, isInLine } from '../world/body';
import { beltSpeed, rider } from '../entities/rider';
import { Ground, type Terrain } from '../world/terrain';
import { DASH_MOVE, PIXEL, RIDER } from '../tuning';
import type { PizzaWorld, Rider, Thing } from '../world';
import { pastBarriers } from './walls';

/**
 * When a wall blocks a move along `axis`, shifts the body across it by the first of `shifts` that
 * clears the way. This is how a head slips round a corner, and feet that fall short catch a ledge.
 */
function slipPast(
  { walls }: Terrain,
  body: Rider,
  axis: 'x' | 'y',
  distance: number,
  shifts: readonly number[],
): void {
  if (sweep(walls, body, axis, distance) === distance) return;
  const across = axis === 'x' ? 'y' : 'x';
  const { x, y, width, height } = body;
  for (const shift of shifts) {
    const probe: Box = { x, y, width, height };
    if (slide(walls, probe, across, shift) || slide(walls, probe, axis, distance)) continue;
    body[across] += shift;
    return;
  }
}

const pixelsUpTo = (length: number): number[] =>
  Array.from({ length: length / PIXEL }, (_, index) => (index + 1) * PIXEL);
const LIFTS = pixelsUpTo(RIDER.ledgeLift).map((shift) => -shift);
const RIGHT_SLIPS = pixelsUpTo(RIDER.cornerSlip);
const LEFT_SLIPS = RIGHT_SLIPS.map((shift) => -shift);
const SLIPS = RIGHT_SLIPS.flatMap((shift) => [shift, -shift]);
const DASH_SLIPS = pixelsUpTo(DASH_MOVE.cornerSlip).flatMap((shift) => [-shift, shift]);

/** A head never slips against the way that the rider is going. */
const slipsAt = (vx: number): readonly number[] =>
  vx === 0 ? SLIPS : vx > 0 ? RIGHT_SLIPS : LEFT_SLIPS;

function ride(body: Rider, { things, terrain }: PizzaWorld): void {
  const floor = body.riding === null ? undefined : things.find(({ id }) => id === body.riding);
  if (!floor) return;
  slide(terrain.walls, body, 'x', floor.vx);
  slide(floor.vy > 0 ? terrain.floors : terrain.walls, body, 'y', floor.vy);
}

/** The first moving or crumbling floor whose top the feet cross, going down by `distance`. */
function floorCrossed(body: Rider, distance: number, things: readonly Thing[]): Thing | undefined {
  const feet = bottom(body);
  let first: Thing | undefined;
  for (const thing of things) {
    if (!isInLine(body, thing)) continue;
    // A floor that rose this tick has crossed the feet if they were above where it began.
    const crossed = feet <= Math.max(thing.y, thing.y - thing.vy) && feet + distance >= thing.y;
    if (crossed && is(thing, 'floor') && thing.y < (first?.y ?? Infinity)) first = thing;
  }
  return first;
}

/** Moves the rider down, and returns whether something is now underfoot. */
function descend(body: Rider, world: PizzaWorld): boolean {
  const { terrain, held } = world;
  const dropping = (held & DOWN) !== 0 && horizontal(held) === 0;
  const distance = sweep(dropping ? terrain.walls : terrain.floors, body, 'y', body.vy);
  const floor = floorCrossed(body, distance, world.things);
  if (floor && !slide(terrain.walls, body, 'y', floor.y - bottom(body))) {
    body.riding = floor.id;
    send(floor, 'stoodOn', world);
    return true;
  }
  if (floor) return false;
  body.y += distance;
  return distance < body.vy;
}

/** The ground under the rider's middle, or else under either edge. */
function groundUnder(body: Rider, terrain: Terrain): Ground {
  const row = cellIndex(bottom(body));
  const x = [centreX(body), body.x, body.x + body.width - 1].find((each) =>
    terrain.floors.has(cellIndex(each), row),
  );
  return x === undefined || body.riding !== null ? Ground.air : terrain.at(cellIndex(x), row);
}

function rememberFooting(body: Rider, terrain: Terrain): void {
  const cell = cellOf(body);
  const { column, row } = cell;
  const clear = terrain.at(column, row) === Ground.air && !touches(terrain.spikes, body);
  const isStill = body.riding === null && beltSpeed(body) === 0;
  if (clear && isStill && terrain.floors.has(column, row + 1)) body.footing = cell;
}

function moveAcross(body: Rider, world: PizzaWorld): void {
  const { terrain } = world;
  const wanted = body.vx + beltSpeed(body);
  const distance = pastBarriers(world, wanted);
  const slips = rider.is(body, 'dashing') ? DASH_SLIPS : LIFTS;
  if (body.vy >= 0) slipPast(terrain, body, 'x', distance, slips);
  if (slide(terrain.walls, body, 'x', distance) || distance !== wanted) body.vx = 0;
}

/** Moves the rider at its speed, and tells its chart about the ground. */
export function moveRider(world: PizzaWorld): void {
  const { rider: body, terrain } = world;
  if (!rider.is(body, 'alive')) return;
  ride(body, world);
  body.riding = null;
  body.lastBottom = bottom(body);

  moveAcross(body, world);
  body.underfoot = Ground.air;

  // Near the top of a jump, a lift can rise faster than the feet do, and then it is landed on.
  if (body.vy < 0 && !floorCrossed(body, body.vy, world.things)) {
    slipPast(terrain, body, 'y', body.vy, slipsAt(body.vx));
    if (slide(terrain.walls, body, 'y', body.vy)) body.vy = 0;
  } else if (descend(body, world)) {
    body.vy = 0;
    body.underfoot = groundUnder(body, terrain);
    rememberFooting(body, terrain);
    rider.send(body, 'landed', world);
  } else {
    const wasOnFloor = rider.is(body, 'grounded') || rider.is(body, 'skimming');
    rider.send(body, wasOnFloor ? 'leftGround' : 'peaked', world);
  }
}
