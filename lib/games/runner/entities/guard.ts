import { Behaviour } from '@/lib/engine/behaviour';
import { award, cue } from '@/lib/engine/world';
import { guardChart } from '@/machines/games/runner/guard';
import { pickSpawnCell } from '../world/respawn';
import { beside, canGo, footingAt, isWall, WAYS, type Cell, type Terrain } from '../world/grid';
import { NO_ROUTE, stepsBetween } from '../world/routes';
import { CELL, GUARD_POINTS } from '../tuning';
import { boxOf, cellOf, glide, isCentred, isInHole, terrainFor, placeIn } from '../world/walker';
import type { Enemy, RunnerWorld } from '../world';

/**
 * Whether carried gold may lie in a cell. The guard walked there from where it took the gold, so if
 * there is a way back too, whoever could fetch it from there can fetch it from here.
 */
function canHoldGold(cell: Cell, { goldFrom }: Enemy, { grid, coins }: RunnerWorld): boolean {
  const free = grid.at(cell.column, cell.row) === 'air' && coins[grid.indexOf(cell)] === 0;
  const firm = free && footingAt(grid, cell) === 'floor';
  return firm && goldFrom !== null && stepsBetween(grid, cell, goldFrom) !== NO_ROUTE;
}

/** Leaves carried gold in a cell if that is safe, and else where it came from. */
function leaveGold(body: Enemy, world: RunnerWorld, wanted?: Cell): void {
  const cell = wanted && canHoldGold(wanted, body, world) ? wanted : body.goldFrom;
  if (!cell) return;
  const index = world.grid.indexOf(cell);
  world.coins[index] = (world.coins[index] ?? 0) + 1;
  body.goldFrom = null;
  cue(world, 'dropped', boxOf(cell));
}

export const guard = new Behaviour<typeof guardChart, Enemy, RunnerWorld>(guardChart, {
  reward: (body, world) => award(world, GUARD_POINTS, body),
  reappear(body, world) {
    const [start] = world.grid.cellsOf('player');
    placeIn(body, pickSpawnCell(world, 'near the top') ?? start ?? cellOf(body));
    body.way = null;
  },
  takeGold(body, world) {
    body.goldFrom = cellOf(body);
    const index = world.grid.indexOf(body.goldFrom);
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
  if (world.coins[world.grid.indexOf(cell)]) guard.send(body, 'passedGold', world);
  else if (guard.is(body, 'tiring') && canHoldGold(cell, body, world))
    guard.send(body, 'passedDropSpot', world);
}

function walkUp(body: Enemy, terrain: Terrain, speed: number): void {
  const row = Math.ceil(body.y / CELL) - 1;
  if (!isCentred(body) || !isWall(terrain.at(body.x / CELL, row)))
    glide(body, 'y', row * CELL, speed);
}

/** Up to the rim, then a step to the side, toward the runner if that side is open. */
export function climbOut(body: Enemy, world: RunnerWorld, speed: number): void {
  const terrain = terrainFor(body, world);
  if (guard.is(body, 'climbingOut')) {
    const atRim = (): boolean => isCentred(body) && !isInHole(body, world);
    if (!atRim()) walkUp(body, terrain, speed);
    if (!atRim()) return;
    const ways = world.player.x < body.x ? [WAYS.left, WAYS.right] : [WAYS.right, WAYS.left];
    body.way = ways.find((way) => canGo(terrain, cellOf(body), way)) ?? null;
    guard.send(body, 'reachedRim', world);
  } else if (guard.is(body, 'steppingOff')) {
    const dx = body.way?.dx ?? 0;
    const next = dx > 0 ? Math.floor(body.x / CELL) + 1 : Math.ceil(body.x / CELL) + dx;
    glide(body, 'x', next * CELL, speed);
    body.facing = dx || body.facing;
    if (isCentred(body)) guard.send(body, 'freed', world);
  }
}
