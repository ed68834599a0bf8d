import { IDLE } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { STEPS_PER_SECOND } from '@/machines/games/runner/steps';
import { MOST_GUARDS } from '../format/level';
import type { Cell, LevelGrid } from '../world/grid';
import { boxOf } from '../world/walker';
import { guard } from './guard';
import { centreOf } from './motion';
import { GUARD, RUNNER, type Classic } from '../world/classic';

export function startClassic(grid: LevelGrid, start: Cell, tick: number): Classic {
  const guards = grid
    .cellsOf('enemy')
    .slice(-MOST_GUARDS)
    .map((cell, id) =>
      guard.create(
        {
          id,
          ...centreOf(cell),
          ...boxOf(cell),
          facing: 1,
          travelled: 0,
          carryCells: 0,
          hole: cell,
        },
        tick,
      ),
    );
  const occupants = new Uint8Array(grid.width * grid.height);
  for (const each of guards) occupants[grid.indexOf(each)] = GUARD;
  occupants[grid.indexOf(start)] = RUNNER;
  return {
    steps: 0,
    // The first tick plays the first step.
    stepDue: TICKS_PER_SECOND - STEPS_PER_SECOND,
    tapped: IDLE,
    runner: centreOf(start),
    guards,
    turn: 0,
    holes: [],
    occupants,
  };
}
