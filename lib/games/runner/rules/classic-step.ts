import { is, stillGoing } from '@/lib/engine/behaviour';
import { IDLE, RETRY } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { STEPS_PER_SECOND } from '@/machines/games/runner/steps';
import { player } from '../entities/player';
import { clearLevel } from './levels';
import type { ClassicWorld } from '../world';
import { glideAll } from '../classic/gliding';
import { guard } from '../classic/guard';
import { moveGuards } from '../classic/guard-moves';
import { hole } from '../classic/holes';
import { moveRunner } from '../classic/runner';

function countDown(world: ClassicWorld): void {
  const { classic } = world;
  for (const each of classic.guards) if (is(each, 'held')) guard.wake(each, world);
  for (const each of classic.holes) hole.wake(each, world);
  for (const each of classic.guards) if (is(each, 'reborn')) guard.wake(each, world);
  classic.holes = stillGoing(classic.holes);
}

function checkWin(world: ClassicWorld): void {
  const { row, dy } = world.classic.runner;
  const isOut = world.grid.level.exit === 'last-gold' || (row === 0 && dy === 0);
  if (world.coinsLeft === 0 && isOut) clearLevel(world);
}

const STEP_PHASES = [moveRunner, moveGuards, countDown, checkWin];

/** Plays one tick, which is a whole step of the classic rules or none. */
export function playClassic(world: ClassicWorld): void {
  const { classic } = world;
  if (world.pressed & RETRY) player.send(world.player, 'gaveUp', world);
  classic.tapped |= world.pressed;
  classic.stepDue += STEPS_PER_SECOND;
  if (classic.stepDue >= TICKS_PER_SECOND) {
    classic.stepDue -= TICKS_PER_SECOND;
    for (const phase of STEP_PHASES) if (player.is(world.player, 'alive')) phase(world);
    classic.steps++;
    classic.tapped = IDLE;
  }
  glideAll(world);
}
