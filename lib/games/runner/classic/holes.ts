import { Behaviour, isDone } from '@/lib/engine/behaviour';
import { classicHoleChart } from '@/machines/games/runner/classic-hole';
import { player } from '../entities/player';
import type { ClassicWorld } from '../world';
import { boxOf } from '../world/walker';
import { contentAt, guardAt, hasGold, isSolid, occupy } from './cells';
import { guard } from './guard';
import { CELL_UNITS, centreOf } from './motion';
import { NOBODY, type ClassicHole, type Position } from '../world/classic';

/** With invincibility, a closing hole puts the runner on the first free cell above it. */
function liftRunner(world: ClassicWorld): void {
  const { runner } = world.classic;
  let row = runner.row - 1;
  while (row > 0 && isSolid(contentAt(world, runner.column, row))) row--;
  Object.assign(runner, centreOf({ column: runner.column, row }));
}

export const hole = new Behaviour<typeof classicHoleChart, ClassicHole, ClassicWorld>(
  classicHoleChart,
  {
    breakThrough: (dug, world) => occupy(world, dug, NOBODY),
    shut(closing, world) {
      const { column, row } = closing;
      const { runner, guards } = world.classic;
      const isInside = (body: Position): boolean => body.column === column && body.row === row;
      // The cell's occupant is only the last to move in it, so it may not be the only one there.
      for (const buried of guards.filter(isInside)) guard.send(buried, 'crushed', world);
      occupy(world, closing, NOBODY);
      if (!isInside(runner)) return;
      if (world.setup.invincible) liftRunner(world);
      else player.send(world.player, 'crushed', world);
    },
  },
);

/** Begins to dig on one side of the runner, and says whether there was anything to dig. */
export function beginDig(world: ClassicWorld, side: number): boolean {
  const { runner, holes } = world.classic;
  const brick = { column: runner.column + side, row: runner.row + 1 };
  const isClear =
    contentAt(world, brick.column, runner.row) === 'air' &&
    !hasGold(world, brick.column, runner.row);
  if (!isClear || contentAt(world, brick.column, brick.row) !== 'brick') return false;
  Object.assign(runner, centreOf(runner));
  holes.push(hole.create({ ...brick, ...boxOf(brick) }, world.tick));
  return true;
}

/** Plays a step of the dig under way. It says whether that took the step, which a stopped dig does not. */
export function continueDig(world: ClassicWorld): boolean {
  const dug = world.classic.holes.at(-1);
  if (!dug || !player.is(world.player, 'drilling')) return false;
  hole.wake(dug, world);
  const { column, row } = dug;
  const above = contentAt(world, column, row - 1) === 'guard' && guardAt(world, column, row - 1);
  if (above)
    hole.send(dug, above.dy > -CELL_UNITS.dy / 4 ? 'guardStoodOnIt' : 'guardFellToward', world);
  if (!hole.is(dug, 'drilling')) player.send(world.player, 'stoppedDrilling', world);
  return !isDone(dug);
}
