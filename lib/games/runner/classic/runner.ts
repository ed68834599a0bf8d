import { horizontal, LEFT, RIGHT, type Input } from '@/lib/engine/input';
import { award, cue } from '@/lib/engine/world';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import { player } from '../entities/player';
import { digSide, refuseDig, waysHeld } from '../entities/steering';
import { pointsFor } from '../tuning';
import type { ClassicWorld } from '../world';
import { WAYS, type Way } from '../world/grid';
import { boxOf } from '../world/walker';
import { contentAt, guardAt, isSolid, occupy } from './cells';
import { countGoldOff, liftGold } from './gold';
import { catchRunner, guard } from './guard';
import { beginDig, continueDig } from './holes';
import { CELL_UNITS, meetsPole, mustFall, pastCentre, reachesGold, stride } from './motion';
import { RUNNER, type Guard } from '../world/classic';

/** The guard who occupies the cell that is one way from the runner's. */
function guardToward(world: ClassicWorld, { dx, dy }: Way): Guard | undefined {
  const [column, row] = [world.classic.runner.column + dx, world.classic.runner.row + dy];
  return contentAt(world, column, row) === 'guard' ? guardAt(world, column, row) : undefined;
}

const HERE: Way = { dx: 0, dy: 0 };
const isHarmful = (body: Guard | undefined): body is Guard =>
  body !== undefined && !guard.is(body, 'reborn');

function move(world: ClassicWorld, way: Way, stops: boolean): void {
  if (stride(world, world.classic.runner, way, stops) && isHarmful(guardToward(world, HERE)))
    catchRunner(world);
}

function isBlocked(world: ClassicWorld, way: Way): boolean {
  const { column, row } = world.classic.runner;
  const content = contentAt(world, column + way.dx, row + way.dy);
  return isSolid(content) || (content === 'falseBrick' && way !== WAYS.down);
}

/** A move down that is not a climb: a fall, or one that ends on a pole. */
function drop(world: ClassicWorld, stops: boolean): void {
  const { runner } = world.classic;
  const catchesPole = meetsPole(world, runner);
  move(world, WAYS.down, stops || catchesPole);
  runner.dy = Math.min(runner.dy, guardToward(world, WAYS.down)?.dy ?? Infinity);
  player.send(world.player, catchesPole ? 'landed' : 'lostFooting', world);
}

/** Goes one way if he can, and says whether he did. */
function go(world: ClassicWorld, way: Way): boolean {
  const { grid, classic, player: body } = world;
  const { column, row, dy } = classic.runner;
  const here = grid.at(column, row);
  const blocked = isBlocked(world, way);
  if (blocked && pastCentre(classic.runner, way) >= 0) return false;

  if (way === WAYS.up) {
    if (here !== 'ladder' && (dy <= 0 || grid.at(column, row + 1) !== 'ladder')) return false;
    move(world, way, blocked || here !== 'ladder');
  } else if (
    way === WAYS.down &&
    here === 'pole' &&
    !['ladder', 'guard'].includes(contentAt(world, column, row + 1))
  ) {
    drop(world, blocked);
  } else move(world, way, blocked);
  body.facing = way.dx || body.facing;
  return true;
}

function steer(world: ClassicWorld, input: Input): void {
  const { grid, classic, player: body } = world;
  const side = digSide(body, input);
  if (side !== 0 && beginDig(world, side)) {
    body.facing = side;
    return void player.send(body, 'beganDrilling', world);
  }
  if (side !== 0) refuseDig(body, side, world, classic.tapped);

  const way = waysHeld(input).find((each) => go(world, each));
  const here = grid.at(classic.runner.column, classic.runner.row);
  if (here === 'pole' && classic.runner.dy === 0) player.send(body, 'hung', world);
  else if (way) player.send(body, way.dx === 0 ? 'climbed' : 'ran', world);
  else
    player.send(
      body,
      here === 'ladder' && player.is(body, 'climbing') ? 'climbed' : 'stood',
      world,
    );
}

function takeGold(world: ClassicWorld): void {
  const { runner } = world.classic;
  if (!reachesGold(world, runner)) return;
  liftGold(world, runner);
  award(world, pointsFor(world.grid.level, 'coin'), boxOf(runner));
  cue(world, 'coin', boxOf(runner));
  countGoldOff(world);
}

/** Only the first guard that is found beside him is tested. */
function checkReach(world: ClassicWorld): void {
  const { runner } = world.classic;
  const near =
    guardToward(world, WAYS.up) ??
    guardToward(world, WAYS.down) ??
    guardToward(world, WAYS.left) ??
    guardToward(world, WAYS.right);
  if (!isHarmful(near)) return;
  const across = (near.column - runner.column) * CELL_UNITS.dx + near.dx - runner.dx;
  const down = (near.row - runner.row) * CELL_UNITS.dy + near.dy - runner.dy;
  if (4 * Math.abs(across) <= 3 * CELL_UNITS.dx && 4 * Math.abs(down) <= 3 * CELL_UNITS.dy)
    catchRunner(world);
}

/** The chart keeps a dig that is tapped while he is digging or falling. */
function bufferDigs(world: ClassicWorld): void {
  const {
    classic: { tapped },
    player: body,
  } = world;
  if (tapped & DIG_LEFT) player.send(body, 'leftDigPressed', world);
  if (tapped & DIG_RIGHT) player.send(body, 'rightDigPressed', world);
}

export function moveRunner(world: ClassicWorld): void {
  const { classic, player: body, held } = world;
  bufferDigs(world);
  if (continueDig(world)) return;
  if (mustFall(world, classic.runner)) {
    player.send(body, 'lostFooting', world);
    bufferDigs(world);
    drop(world, isBlocked(world, WAYS.down) || guardToward(world, WAYS.down) !== undefined);
  } else {
    player.send(body, 'landed', world);
    // A direction that is held now outranks the opposite one that was only tapped.
    steer(world, held | (horizontal(held) ? classic.tapped & ~(LEFT | RIGHT) : classic.tapped));
  }
  occupy(world, classic.runner, RUNNER);
  takeGold(world);
  checkReach(world);
}
