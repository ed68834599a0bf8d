import { cue } from '@/lib/engine/world';
import type { ClassicWorld } from '../world';
import { gridOf, type Cell } from '../world/grid';
import { boxOf } from '../world/walker';
import { occupy } from './cells';
import { NOBODY } from '../world/classic';

export function liftGold({ coins, grid }: ClassicWorld, cell: Cell): void {
  coins[grid.indexOf(cell)] = 0;
}

export function dropGold(world: ClassicWorld, cell: Cell): void {
  world.coins[world.grid.indexOf(cell)] = 1;
  cue(world, 'dropped', boxOf(cell));
}

/** One piece is out of play, taken by the runner or lost by a guard. The last opens the way out. */
export function countGoldOff(world: ClassicWorld): void {
  if (--world.coinsLeft > 0 || world.grid.level.exit !== 'top') return;
  world.grid = gridOf(world.grid.level, true);
  for (const cell of world.grid.cellsOf('hiddenLadder')) occupy(world, cell, NOBODY);
  cue(world, 'revealed', world.player);
}
