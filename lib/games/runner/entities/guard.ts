import { Behaviour } from '@/lib/engine/behaviour';
import { award, cue } from '@/lib/engine/world';
import { guardChart } from '@/machines/games/runner/guard';
import { drawArrival } from '../rules/respawn';
import { beside, canGo, footingAt, isWall, WAYS, type Cell, type Lie } from '../world/grid';
import { NO_ROUTE, stepsBetween } from '../world/routes';
import { CELL, GUARD_POINTS } from '../tuning';
import { boxOf, cellOf, glide, isCentred, isInHole, lieFor, placeIn } from '../world/walker';
import type { Enemy, RunnerWorld } from '../world';

/**
 * Whether carried gold may lie in a cell. The guard walked there from where it took the gold, so if
 * there is a way back too, whoever could fetch it from there can fetch it from here.
 */
function isShelf(cell: Cell, { goldFrom }: Enemy, { board, coins }: RunnerWorld): boolean {
  const free = board.at(cell.column, cell.row) === 'air' && coins[board.indexOf(cell)] === 0;
  const firm = free && footingAt(board, cell) === 'floor';
  return firm && goldFrom !== null && stepsBetween(board, cell, goldFrom) !== NO_ROUTE;
}

/** Leaves carried gold in a cell if that is safe, and else where it came from. */
function leaveGold(body: Enemy, world: RunnerWorld, wanted?: Cell): void {
  const cell = wanted && isShelf(wanted, body, world) ? wanted : body.goldFrom;
  if (!cell) return;
  const index = world.board.indexOf(cell);
  world.coins[index] = (world.coins[index] ?? 0) + 1;
  body.goldFrom = null;
  cue(world, 'dropped', boxOf(cell));
}

export const guard = new Behaviour<typeof guardChart, Enemy, RunnerWorld>(guardChart, {
  reward: (body, world) => award(world, GUARD_POINTS, body),
  reappear(body, world) {
    const [start] = world.board.cellsOf('player');
    placeIn(body, drawArrival(world, 'near the top') ?? start ?? cellOf(body));
    body.way = null;
  },
  takeGold(body, world) {
    body.goldFrom = cellOf(body);
    const index = world.board.indexOf(body.goldFrom);
    world.coins[index] = (world.coins[index] ?? 1) - 1;
    cue(world, 'stolen', body);
  },
  putGoldDown: (body, world) => leaveGold(body, world, cellOf(body)),
  leaveGoldAbove: (body, world) => leaveGold(body, world, beside(cellOf(body), WAYS.up)),
  returnGold: (body, world) => leaveGold(body, world),
});

export function handleGold(body: Enemy, world: RunnerWorld): void {
  if (!isCentred(body) || !guard.is(body, 'harmful')) return;
  const cell = cellOf(body);
  if (world.coins[world.board.indexOf(cell)]) guard.send(body, 'passedGold', world);
  else if (guard.is(body, 'tiring') && isShelf(cell, body, world))
    guard.send(body, 'passedShelf', world);
}

function walkUp(body: Enemy, lie: Lie, speed: number): void {
  const row = Math.ceil(body.y / CELL) - 1;
  if (!isCentred(body) || !isWall(lie.at(body.x / CELL, row))) glide(body, 'y', row * CELL, speed);
}

/** Up to the rim, then a step to the side, toward the runner if that side is open. */
export function climbOut(body: Enemy, world: RunnerWorld, speed: number): void {
  const lie = lieFor(body, world);
  if (guard.is(body, 'climbingOut')) {
    const atRim = (): boolean => isCentred(body) && !isInHole(body, world);
    if (!atRim()) walkUp(body, lie, speed);
    if (!atRim()) return;
    const ways = world.player.x < body.x ? [WAYS.left, WAYS.right] : [WAYS.right, WAYS.left];
    body.way = ways.find((way) => canGo(lie, cellOf(body), way)) ?? null;
    guard.send(body, 'reachedRim', world);
  } else if (guard.is(body, 'steppingOff')) {
    const dx = body.way?.dx ?? 0;
    const next = dx > 0 ? Math.floor(body.x / CELL) + 1 : Math.ceil(body.x / CELL) + dx;
    glide(body, 'x', next * CELL, speed);
    body.facing = dx || body.facing;
    if (isCentred(body)) guard.send(body, 'freed', world);
  }
}
