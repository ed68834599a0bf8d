import type { ClassicWorld } from '../world';
import { WAYS, type Way } from '../world/grid';
import { contentAt, isEmpty, isFloor, isSolid, occupy } from './cells';
import { chooseWay } from './chase';
import { guard, takeCell } from './guard';
import { meetsPole, mustFall, pastCentre, reachesGold, stride, STRIDE } from './motion';
import { GUARD, type Guard } from '../world/classic';

/** By how many guards there are, from one: the moves that they share on each of three steps. */
export const MOVES_BY_STEP = [
  [1, 1, 0],
  [1, 1, 1],
  [2, 1, 1],
  [2, 2, 1],
  [2, 2, 2],
] as const;

function isBlocked(world: ClassicWorld, body: Guard, way: Way): boolean {
  const [column, row] = [body.column + way.dx, body.row + way.dy];
  const content = contentAt(world, column, row);
  if (isSolid(content) || content === 'guard') return true;
  if (way === WAYS.down) return false;
  return (way === WAYS.up ? content : world.grid.at(column, row)) === 'falseBrick';
}

function passCentre(world: ClassicWorld, body: Guard): void {
  const isDropSpot = isEmpty(world, body) && isFloor(world.grid.at(body.column, body.row + 1));
  guard.send(body, isDropSpot ? 'passedDropSpot' : 'passedCentre', world);
}

/** Moves one way if he can, and says whether he did. */
function go(world: ClassicWorld, body: Guard, way: Way): boolean {
  const blocked = isBlocked(world, body, way);
  if (blocked && pastCentre(body, way) >= 0) return false;
  const catchesPole = way === WAYS.down && meetsPole(world, body);
  if (stride(world, body, way, blocked || catchesPole)) takeCell(body, world);
  const past = pastCentre(body, way);
  if (!catchesPole && past >= 0 && past < STRIDE[way.dx === 0 ? 'dy' : 'dx'])
    passCentre(world, body);
  body.facing = way.dx || body.facing;
  return true;
}

function fall(world: ClassicWorld, body: Guard): void {
  const isEnteringHole = body.dy < 0 && world.grid.at(body.column, body.row) === 'brick';
  guard.send(body, 'fell', world);
  if (!isEnteringHole) return void go(world, body, WAYS.down);
  stride(world, body, WAYS.down, true);
  guard.send(body, 'enteredHole', world);
  if (body.dy === 0) guard.send(body, 'trapped', world);
}

function chase(world: ClassicWorld, body: Guard): void {
  const way = chooseWay(world, body);
  if (!way) guard.send(body, 'gaveUpLeaving', world);
  const moved = way !== null && go(world, body, way);
  const here = world.grid.at(body.column, body.row);
  if (here === 'pole' && body.dy === 0) guard.send(body, 'hung', world);
  else if (moved) guard.send(body, way.dx === 0 ? 'climbed' : 'ran', world);
  else if (here !== 'ladder') guard.send(body, 'stood', world);
}

function takeTurn(world: ClassicWorld, body: Guard): void {
  if (guard.is(body, 'climbingOut') && body.row !== body.hole.row)
    guard.send(body, 'reachedRim', world);
  const canFall = !guard.is(body, 'leaving');
  if (body.column !== body.hole.column) guard.send(body, 'leftHole', world);

  if (guard.is(body, 'climbingOut')) go(world, body, WAYS.up);
  else if (canFall && mustFall(world, body)) fall(world, body);
  else chase(world, body);
  occupy(world, body, GUARD);
  if (reachesGold(world, body)) guard.send(body, 'foundGold', world);
}

export function moveGuards(world: ClassicWorld): void {
  const { classic } = world;
  const { guards } = classic;
  const moves = MOVES_BY_STEP[guards.length - 1]?.[classic.steps % 3] ?? 0;
  for (let move = 0; move < moves; move++) {
    classic.turn = (classic.turn + 1) % guards.length;
    const body = guards[classic.turn];
    if (body && guard.is(body, 'mobile')) takeTurn(world, body);
  }
}
