/** What a guard's chart does to the world. */

import { Behaviour } from '@/lib/engine/behaviour';
import { award } from '@/lib/engine/world';
import { classicGuardChart } from '@/machines/games/runner/classic-guard';
import { player } from '../entities/player';
import { GUARD_POINTS } from '../tuning';
import type { ClassicWorld } from '../world';
import { beside, WAYS } from '../world/grid';
import { boxOf } from '../world/walker';
import { contentAt, isEmpty, occupy } from './cells';
import { countGoldOff, dropGold, liftGold } from './gold';
import { centreOf } from './motion';
import { GUARD, type Guard } from '../world/classic';

export function catchRunner(world: ClassicWorld): void {
  if (!world.setup.invincible) player.send(world.player, 'caught', world);
}

/** Makes a guard his cell's occupant, and catches the runner if he was. */
export function takeCell(body: Guard, world: ClassicWorld): void {
  if (contentAt(world, body.column, body.row) === 'runner') catchRunner(world);
  occupy(world, body, GUARD);
}

export const guard: Behaviour<typeof classicGuardChart, Guard, ClassicWorld> = new Behaviour(
  classicGuardChart,
  {
    takeCell,
    reward: (body, world) => award(world, GUARD_POINTS, body),
    markHole(body) {
      body.hole = { column: body.column, row: body.row };
    },
    reappear(body, world) {
      const cell = world.draws.rebirthCell(world) ?? beside(body, WAYS.up);
      Object.assign(body, centreOf(cell), boxOf(cell));
      occupy(world, body, GUARD);
    },
    takeGold(body, world) {
      liftGold(world, body);
      body.carryCells = world.draws.carryCells(world);
    },
    countCell(body, world) {
      if (--body.carryCells <= 1) guard.send(body, 'grewTired', world);
    },
    putGoldDown: (body, world) => dropGold(world, body),
    leaveGoldAbove(body, world) {
      const above = beside(body, WAYS.up);
      if (isEmpty(world, above)) dropGold(world, above);
      else countGoldOff(world);
    },
    loseGold: (_, world) => countGoldOff(world),
  },
);
