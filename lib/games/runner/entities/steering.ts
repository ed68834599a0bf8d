import { DOWN, horizontal, RETRY, UP, type Input } from '@/lib/engine/input';
import { cue } from '@/lib/engine/world';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import { dig } from './holes';
import { player } from './player';
import { CELL, RUNNER_SPEED } from '../tuning';
import type { Player, RunnerWorld } from '../world';
import { beside, WAYS, type Terrain, type Way } from '../world/grid';
import { boxOf, cellOf, fall, footingOf, glide, isInHole, terrainFor, walk } from '../world/walker';

/** Up or down is tried first, so that running with it held takes the next ladder. */
export function waysHeld(held: Input): Way[] {
  const vertical = (held & DOWN ? 1 : 0) - (held & UP ? 1 : 0);
  const across = horizontal(held);
  const ways: Way[] = [];
  if (vertical !== 0) ways.push(vertical > 0 ? WAYS.down : WAYS.up);
  if (across !== 0) ways.push(across > 0 ? WAYS.right : WAYS.left);
  return ways;
}

/** The side on which the runner wants to dig: -1, 1, or 0 for neither. */
export function digSide(body: Player, held: Input): number {
  if (player.is(body, 'leftBuffered')) return -1;
  if (player.is(body, 'rightBuffered')) return 1;
  return held & DIG_LEFT ? -1 : held & DIG_RIGHT ? 1 : 0;
}

/** Shows that a dig is impossible, once for each press and not while the button is held. */
export function refuseDig(body: Player, side: number, world: RunnerWorld, pressed: Input): void {
  const waited = player.is(body, 'leftBuffered') || player.is(body, 'rightBuffered');
  if (!waited && !(pressed & (DIG_LEFT | DIG_RIGHT))) return;
  body.facing = side;
  player.send(body, 'digRefused', world);
  cue(world, 'refused', boxOf(beside(cellOf(body), { dx: side, dy: 1 })));
}

function steer(body: Player, terrain: Terrain, world: RunnerWorld): void {
  const { held } = world;
  const side = digSide(body, held);
  if (side !== 0 && dig(world, terrain, cellOf(body), side)) {
    body.facing = side;
    player.send(body, 'dug', world);
    return;
  }
  if (side !== 0) refuseDig(body, side, world, world.pressed);

  const { x, y } = body;
  waysHeld(held).some((way) => walk(body, terrain, way, RUNNER_SPEED));
  const footing = footingOf(body, terrain);
  const onRungs =
    body.y !== y ||
    body.y % CELL !== 0 ||
    (footing === 'ladder' && player.is(body, 'climbing') && body.x === x);
  if (!footing) player.send(body, 'lostFooting', world);
  else if (footing === 'pole') player.send(body, 'hung', world);
  else if (onRungs && footing === 'ladder') player.send(body, 'climbed', world);
  else player.send(body, body.x === x ? 'stood' : 'ran', world);
}

/** Tells the runner's chart about the buttons and the ground, and moves as its state says. */
export function moveRunner(world: RunnerWorld): void {
  const { player: body } = world;
  if (world.pressed & RETRY) player.send(body, 'gaveUp', world);
  const terrain = terrainFor(body, world);

  if (player.is(body, 'digging')) {
    const { column, row } = cellOf(body);
    glide(body, 'x', column * CELL, RUNNER_SPEED);
    glide(body, 'y', row * CELL, RUNNER_SPEED);
  }
  if (player.is(body, 'steering') && !footingOf(body, terrain))
    player.send(body, 'lostFooting', world);
  if (world.pressed & DIG_LEFT) player.send(body, 'leftDigPressed', world);
  if (world.pressed & DIG_RIGHT) player.send(body, 'rightDigPressed', world);
  if (player.is(body, 'steering')) steer(body, terrain, world);
  else if (player.is(body, 'falling') && !footingOf(body, terrain)) fall(body);

  if (world.grid.level.variant === 'house' && isInHole(body, world))
    player.send(body, 'trapped', world);
  if (player.is(body, 'falling') && footingOf(body, terrain)) player.send(body, 'landed', world);
}
