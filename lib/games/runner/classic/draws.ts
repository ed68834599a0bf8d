import { roll } from '@/lib/engine/random';
import type { ClassicWorld, Draws } from '../world';
import type { Cell } from '../world/grid';
import { contentAt, hasGold } from './cells';

const CARRY_CELLS = { least: 12, most: 37 };

function freeCellsOf(world: ClassicWorld, row: number): Cell[] {
  const { grid } = world;
  return Array.from({ length: grid.width }, (_, column) => ({ column, row })).filter(
    ({ column }) =>
      grid.at(column, row) === 'air' &&
      contentAt(world, column, row) === 'air' &&
      !hasGold(world, column, row),
  );
}

export const SEEDED_DRAWS: Draws = {
  carryCells: (world) => CARRY_CELLS.least + roll(world, CARRY_CELLS.most - CARRY_CELLS.least + 1),
  rebirthCell(world) {
    const { height } = world.grid;
    // The top row comes last.
    for (let row = 1; row <= height; row++) {
      const free = freeCellsOf(world, row % height);
      if (free.length > 0) return free[roll(world, free.length)];
    }
    return undefined;
  },
};
