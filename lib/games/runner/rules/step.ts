import { is, stillGoing } from '@/lib/engine/behaviour';
import { award, cue } from '@/lib/engine/world';
import { playClassic } from './classic-step';
import { runClock } from '../entities/clock';
import { gift } from '../entities/gifts';
import { ageHoles } from '../entities/holes';
import { player } from '../entities/player';
import { pointsFor, TOUCH } from '../tuning';
import { isClassic, type Enemy, type RunnerWorld, type Walker } from '../world';
import { gridOf } from '../world/grid';
import { boxOf, cellOf } from '../world/walker';
import { moveEnemies } from './enemy-movement';
import { clearLevel, startPendingAttempt } from './levels';
import { moveRunner } from '../entities/steering';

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
  clearLevel(world);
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

type Phase = (world: RunnerWorld) => void;

const countTime: Phase = (world) => world.clock && runClock(world.clock, world);

const PHASES: readonly Phase[] = [
  moveRunner,
  collect,
  checkClear,
  moveEnemies,
  ageHoles,
  checkCaught,
  countTime,
];
const CLASSIC_PHASES: readonly Phase[] = [
  (world) => isClassic(world) && playClassic(world),
  countTime,
];

export function step(world: RunnerWorld): void {
  // While the runner dies or cheers, the vault stands still.
  for (const phase of world.classic ? CLASSIC_PHASES : PHASES) {
    if (player.is(world.player, 'alive')) phase(world);
  }
  player.wake(world.player, world);
  removeFinished(world);
  startPendingAttempt(world);
}
