import { is, send, wake } from '@/lib/engine/behaviour';
import { roll } from '@/lib/engine/random';
import {
  ALL_WAYS,
  beside,
  canGo,
  footingAt,
  isWall,
  WAYS,
  type Cell,
  type Terrain,
  type Way,
} from '../world/grid';
import { patroller, wanderer } from '../entities/enemies';
import { climbOut, handleGold } from '../entities/guard';
import { NO_ROUTE, stepsBetween } from '../world/routes';
import { GUARD_SPEEDS, HOUSE_SPEEDS } from '../tuning';
import { cellOf, fall, footingOf, isCentred, isInHole, terrainFor, walk } from '../world/walker';
import type { Enemy, RunnerWorld } from '../world';
import { crowdOf, type Crowd } from './crowd';

/** Chooses an enemy's way from the centre of a cell, or none to stay there. */
type WayChooser = (enemy: Enemy, cell: Cell, world: RunnerWorld, terrain: Terrain) => Way | null;

const pace: WayChooser = (enemy, cell, world, terrain) => {
  const way = patroller.is(enemy, 'pacingRight') ? WAYS.right : WAYS.left;
  const ahead = footingAt(terrain, beside(cell, way));
  const safe = ahead !== null && (ahead !== 'pole' || footingAt(terrain, cell) === 'pole');
  if (safe && canGo(world.grid, cell, way)) return way;
  patroller.send(enemy, 'blocked', world);
  return null;
};

/** Turns back only after a stop, so that it does not dither between two cells. */
const stroll: WayChooser = (enemy, cell, world) => {
  if (wanderer.is(enemy, 'dithering')) return null;
  const last = enemy.way;
  const isBack = ({ dx, dy }: Way): boolean => last?.dx === -dx && last.dy === -dy;
  const ways = ALL_WAYS.filter((way) => canGo(world.grid, cell, way) && !isBack(way));
  if (ways.length === 0) wanderer.send(enemy, 'blocked', world);
  return ways[roll(world, ways.length)] ?? null;
};

/** Where hunters think the runner is. They know nothing of holes, so one in a hole is on top of it. */
function targetCell({ player, grid }: RunnerWorld): Cell {
  let cell = cellOf(player);
  while (cell.row > 0 && isWall(grid.at(cell.column, cell.row))) cell = beside(cell, WAYS.up);
  return cell;
}

const hunt: WayChooser = (enemy, cell, world) => {
  const { grid } = world;
  const goal = targetCell(world);
  const steps = stepsBetween(grid, cell, goal);
  send(enemy, steps === NO_ROUTE ? 'lostRoute' : 'foundRoute', world);
  const open = ALL_WAYS.filter((way) => canGo(grid, cell, way));
  if (!is(enemy, 'lurking')) {
    if (steps === 0) return open.find(({ dx }) => dx * (world.player.x - enemy.x) > 0) ?? null;
    return open.find((way) => stepsBetween(grid, beside(cell, way), goal) === steps - 1) ?? null;
  }
  const isNearer = ({ dx, dy }: Way): boolean =>
    dx * (goal.column - cell.column) + dy * (goal.row - cell.row) > 0;
  return open.find((way) => isNearer(way) && footingAt(grid, beside(cell, way))) ?? null;
};

const WAY_CHOOSERS: Readonly<Record<Enemy['kind'], WayChooser>> = {
  patroller: pace,
  wanderer: stroll,
  hunter: hunt,
  guard: hunt,
};

function speedOf({ kind }: Enemy, { enemies }: RunnerWorld): number {
  if (kind !== 'guard') return HOUSE_SPEEDS[kind];
  return GUARD_SPEEDS[Math.min(enemies.length, GUARD_SPEEDS.length) - 1] ?? 0;
}

/** The way to the nearest cell's centre, for an enemy that finds itself between two. */
function wayToCentre(enemy: Enemy): Way {
  const { column, row } = cellOf(enemy);
  const [dx, dy] = [column * enemy.width - enemy.x, row * enemy.height - enemy.y];
  return dx !== 0 ? (dx > 0 ? WAYS.right : WAYS.left) : dy > 0 ? WAYS.down : WAYS.up;
}

function roam(enemy: Enemy, terrain: Terrain, world: RunnerWorld, crowd: Crowd): void {
  if (isCentred(enemy)) enemy.way = WAY_CHOOSERS[enemy.kind](enemy, cellOf(enemy), world, terrain);
  const { way } = enemy;
  if (way && crowd.isQueueing(enemy, way)) return;
  const moved = way !== null && walk(enemy, terrain, way, speedOf(enemy, world));
  if (!moved && !isCentred(enemy)) enemy.way = wayToCentre(enemy);
}

function moveEnemy(enemy: Enemy, world: RunnerWorld, crowd: Crowd): void {
  wake(enemy, world);
  const terrain = terrainFor(enemy, world);
  if (is(enemy, 'roaming') && !footingOf(enemy, terrain)) send(enemy, 'lostFooting', world);

  if (is(enemy, 'roaming')) roam(enemy, terrain, world, crowd);
  else if (is(enemy, 'falling')) {
    enemy.way = null;
    if (!footingOf(enemy, terrain)) fall(enemy);
    if (isInHole(enemy, world)) send(enemy, 'trapped', world);
    else if (footingOf(enemy, terrain)) send(enemy, 'landed', world);
  } else if (enemy.kind === 'guard') climbOut(enemy, world, speedOf(enemy, world));
  if (enemy.kind === 'guard') handleGold(enemy, world);
}

export function moveEnemies(world: RunnerWorld): void {
  const crowd = crowdOf(world.enemies);
  for (const enemy of world.enemies) {
    crowd.remove(enemy);
    moveEnemy(enemy, world, crowd);
    crowd.add(enemy);
  }
}
