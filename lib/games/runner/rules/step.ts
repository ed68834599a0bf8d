import { is, stillGoing } from '@/lib/engine/behaviour';
import { award, cue } from '@/lib/engine/world';
import { gridOf } from '../world/grid';
import { runClock } from '../entities/clock';
import { gift } from '../entities/gifts';
import { ageHoles } from '../entities/holes';
import { startPendingAttempt } from './levels';
import { player } from '../entities/player';
import { moveEnemies } from './enemy-movement';
import { moveRunner } from './steering';
import { pointsFor, TOUCH } from '../tuning';
import { boxOf, cellOf } from '../world/walker';
import type { Enemy, RunnerWorld, Walker } from '../world';

function collect(world: RunnerWorld): void {
  const { grid, coins } = world;
  const cell = cellOf(world.player);
  const found = coins[grid.indexOf(cell)] ?? 0;
  if (found > 0) {
    coins[grid.indexOf(cell)] = 0;
    world.coinsLeft -= found;
    award(world, found * pointsFor(grid.level, 'coin'), boxOf(cell));
    cue(world, 'coin', boxOf(cell));
  }
  for (const each of world.gifts) {
    gift.wake(each, world);
    if (each.column === cell.column && each.row === cell.row) gift.send(each, 'taken', world);
  }
}

/** The last coin wins, unless it brings out hidden ladders. Then the top row does. */
function checkClear(world: RunnerWorld): void {
  const { level, revealed } = world.grid;
  if (world.coinsLeft > 0) return;
  if (!revealed && level.variant === 'classic' && level.tiles.includes('hiddenLadder')) {
    world.grid = gridOf(level, true);
    cue(world, 'revealed', world.player);
  }
  if (world.grid.revealed && world.player.y > 0) return;
  award(world, pointsFor(level, 'level'), world.player);
  player.send(world.player, 'cleared', world);
  if (world.levelIndex === world.course.levels.length - 1) world.outcome = 'won';
}

function catches(enemy: Enemy, { x, y }: Walker): boolean {
  return Math.abs(enemy.x - x) < TOUCH && Math.abs(enemy.y - y) < TOUCH && is(enemy, 'harmful');
}

function checkCaught(world: RunnerWorld): void {
  const caught = world.enemies.some((enemy) => catches(enemy, world.player));
  if (caught && !world.setup.invincible) player.send(world.player, 'caught', world);
}

function removeFinished(world: RunnerWorld): void {
  world.holes = stillGoing(world.holes);
  world.gifts = stillGoing(world.gifts);
}

/** While the runner dies or cheers, the vault stands still. */
const PHASES: readonly ((world: RunnerWorld) => void)[] = [
  moveRunner,
  collect,
  checkClear,
  moveEnemies,
  ageHoles,
  checkCaught,
  (world) => world.clock && runClock(world.clock, world),
];

export function step(world: RunnerWorld): void {
  for (const phase of PHASES) if (player.is(world.player, 'alive')) phase(world);
  player.wake(world.player, world);
  removeFinished(world);
  startPendingAttempt(world);
}
