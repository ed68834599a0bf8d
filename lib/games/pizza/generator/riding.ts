/** Plays one step of a route by watching the screen. Lengths are in tiles. */

import { is } from '@/lib/engine/behaviour';
import { bottom, centreX, centreY } from '@/lib/engine/collision';
import type { Hands } from '@/lib/engine/hands';
import { IDLE, LEFT, RIGHT, type Input } from '@/lib/engine/input';
import { ATTACK, DASH, JUMP } from '../buttons';
import { rider } from '../entities/rider';
import type { Cell } from '../level/map';
import { GRIP, RIDER, TILE } from '../tuning';
import type { Kind, PizzaWorld, Thing } from '../world';
import type { Step } from './route';

/** How a rider means to take a step. */
export interface Style {
  readonly waitTicks: number;
  /** How far before the marked place to jump. */
  readonly early: number;
  readonly jumpTicks: number;
}

/** No step takes this long, unless the rider is stuck. */
const PATIENCE_TICKS = 300;
const TILES_A_TICK = RIDER.runSpeed / TILE;
/** How far ahead a swing or a hop is timed, and how long after a jump a dash is made. */
const LEAD_TICKS = { swing: 6, hop: 12, dash: 19 };
/** How long a wall jump is held. It must be let go before the next. */
const KICK_TICKS = 13;
/** A bell is hit from beside it. */
const BELL_SIDE = 1;
const SWUNG_AT: readonly Kind[] = ['imp', 'urchin', 'hound', 'goblin', 'bone', 'crab', 'switch'];

export const xOf = ({ rider: body }: PizzaWorld): number => centreX(body) / TILE;
export const rowOf = ({ rider: body }: PizzaWorld): number => bottom(body) / TILE;
export const isGrounded = ({ rider: body }: PizzaWorld): boolean => rider.is(body, 'grounded');

const isHarmed = ({ cues }: PizzaWorld): boolean =>
  cues.some(({ type }) => ['hurt', 'scorched', 'soaked', 'died'].includes(type));

function thingFrom({ things, terrain }: PizzaWorld, cell: Cell | undefined): Thing | undefined {
  if (!cell) return undefined;
  return things.find(({ id }) => {
    const spot = terrain.spots[id];
    return spot?.column === cell.column && spot.row === cell.row;
  });
}

const isRung = ({ species: { kind } }: Thing): boolean => kind === 'bell' || kind === 'saw';

function swing(world: PizzaWorld, slip: number, aim?: Thing): Input {
  if (world.held & ATTACK) return IDLE;
  const { rider: body } = world;
  const lead = LEAD_TICKS.swing - slip / 2;
  const isInReach = (thing: Thing): boolean => {
    if (thing === aim ? !isRung(thing) : !SWUNG_AT.includes(thing.species.kind)) return false;
    if (is(thing, 'tumbling') || is(thing, 'on')) return false;
    const closing = body.vx * body.facing + (is(thing, 'charging') ? RIDER.runSpeed : 0);
    const ahead = (centreX(thing) - centreX(body)) * body.facing;
    const below = centreY(thing) - centreY(body) - body.vy * lead;
    return ahead > 0 && ahead - closing * lead < 2.2 * TILE && Math.abs(below) < 1.2 * TILE;
  };
  return world.things.some(isInReach) ? ATTACK : IDLE;
}

function ram(world: PizzaWorld, slip: number): Input {
  const isNear = (thing: Thing): boolean =>
    thing.species.kind === 'drift' &&
    is(thing, 'barrier') &&
    Math.abs(thing.x / TILE - xOf(world)) < 2.5 - slip * TILES_A_TICK;
  return !(world.held & DASH) && world.things.some(isNear) ? DASH : IDLE;
}

/** Jumps a cannonball that is about to hit. */
function hop(world: PizzaWorld, slip: number): Input {
  const { rider: body } = world;
  if (!isGrounded(world)) return body.vy < 0 ? world.held & JUMP : IDLE;
  const isComing = (thing: Thing): boolean =>
    thing.species.kind === 'ball' &&
    Math.abs(thing.y - body.y) < TILE &&
    thing.x > body.x &&
    thing.x - body.x < TILE + (body.vx - thing.vx) * (LEAD_TICKS.hop - slip);
  return world.things.some(isComing) ? JUMP : IDLE;
}

const guard = (world: PizzaWorld, slip: number): Input => swing(world, slip) | hop(world, slip);

/** The direction that brings the rider to rest at `x`. */
function steer(world: PizzaWorld, x: number): Input {
  const { vx } = world.rider;
  const { braking } = isGrounded(world) ? GRIP.ground : GRIP.air;
  const short = x - xOf(world) - (vx * Math.abs(vx)) / (2 * braking) / TILE;
  return short > 0.4 ? RIGHT : short < -0.7 ? LEFT : IDLE;
}

/** Each value is a tick's input. `slip` is how many ticks late the rider's timing is. */
function* fly(world: PizzaWorld, step: Step, style: Style, slip: number): Generator<Input> {
  const via = [...(step.via ?? [])];
  while (world.held & JUMP) yield RIGHT;
  while (!(world.held & JUMP)) yield RIGHT | JUMP;
  for (let tick = 1; tick < 4 || !isGrounded(world); tick++) {
    const aim = thingFrom(world, via[0] ?? step.lift);
    const x = aim ? (centreX(aim) + 6 * aim.vx) / TILE - (isRung(aim) ? BELL_SIDE : 0) : step.to.x;
    const holds = tick < style.jumpTicks || step.via;
    const dashes = step.dashes && tick >= LEAD_TICKS.dash + slip && tick < 36;
    const { vy } = world.rider;
    const action = dashes ? DASH : swing(world, slip, aim);
    // The hands keep still just before a swing at a bell, so as to be free for it.
    const isPoised = aim && isRung(aim) && swing(world, slip - 12, aim) !== IDLE;
    const way = isPoised
      ? world.held & RIGHT
      : steer(world, x + (slip * TILES_A_TICK) / (via.length > 0 ? 2 : 1));
    yield way | (holds ? JUMP : IDLE) | action;
    if (world.rider.vy < Math.min(vy, -1000) - 200) via.shift();
  }
}

function* climb(world: PizzaWorld, step: Step, slip: number): Generator<Input> {
  const isOver = (way: Input): boolean => way === RIGHT && rowOf(world) <= step.to.row;
  let way = RIGHT;
  for (; ; way ^= LEFT | RIGHT) {
    while (!(world.held & JUMP)) yield way | JUMP;
    for (let tick = 0; tick < KICK_TICKS + slip / 2; tick++) yield way | JUMP;
    while (world.held & JUMP || (world.rider.vx !== 0 && !isOver(way) && !isGrounded(world))) {
      yield way | swing(world, slip);
    }
    if (isOver(way) || isGrounded(world)) break;
    for (let tick = 0; tick < slip; tick++) yield way;
  }
  while (!isGrounded(world)) yield steer(world, step.to.x);
}

function* inputsFor(world: PizzaWorld, step: Step, style: Style, slip: number): Generator<Input> {
  const waitTicks = style.waitTicks && style.waitTicks + slip;
  for (let tick = 0; tick < waitTicks || !isGrounded(world); tick++) yield guard(world, slip);
  const { takeoff } = step;
  const until = (takeoff ?? step.to.x - 0.4) - style.early + slip * TILES_A_TICK;
  // From a stand, the shortest run that hands can make is most of a tile.
  const isThere = (): boolean => xOf(world) >= until - (world.held === RIGHT ? 0 : 0.6);
  while (!isThere()) yield RIGHT | guard(world, slip) | ram(world, slip);
  if (step.climbs) yield* climb(world, step, slip);
  else if (takeoff !== undefined) yield* fly(world, step, style, slip);
  while (!isGrounded(world)) yield steer(world, step.to.x);
}

function hasArrived(world: PizzaWorld, { to, lift }: Step): boolean {
  if (lift) return world.rider.riding === thingFrom(world, lift)?.id;
  return rowOf(world) === to.row && xOf(world) > to.x - 2.2;
}

export type Ending = 'arrived' | 'missed' | 'harmed';

export function ride(hands: Hands<PizzaWorld>, step: Step, style: Style, slip: number): Ending {
  const { world } = hands;
  const deadline = world.tick + style.waitTicks + PATIENCE_TICKS;
  for (const input of inputsFor(world, step, style, slip)) {
    hands.press(input);
    if (world.outcome === 'won') return 'arrived';
    if (isHarmed(world) || world.outcome === 'lost') return 'harmed';
    if (world.tick > deadline) return 'missed';
  }
  return hasArrived(world, step) ? 'arrived' : 'missed';
}

/** Whether the rider can stand still for a moment, dealing with what comes, and take no harm. */
export function canRest(hands: Hands<PizzaWorld>, ticks: number): boolean {
  for (let tick = 0; tick < ticks; tick++) {
    hands.press(guard(hands.world, 0));
    if (isHarmed(hands.world)) return false;
  }
  return true;
}
