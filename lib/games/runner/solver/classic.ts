/** What narrows the search under the classic rules. */

import { is } from '@/lib/engine/behaviour';
import { DOWN, IDLE, LEFT, RIGHT, UP, type Input } from '@/lib/engine/input';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import { contentAt, isSolid } from '../classic/cells';
import type { ClassicWorld } from '../world';

/** The inputs that could do something from here. */
export function classicMoves(world: ClassicWorld): Input[] {
  const { grid, classic, held } = world;
  const { column, row, dx } = classic.runner;
  const canWalk = (side: number): boolean =>
    dx !== 0 || !isSolid(contentAt(world, column + side, row));
  const canDig = (side: number): boolean =>
    contentAt(world, column + side, row + 1) === 'brick' &&
    contentAt(world, column + side, row) === 'air';
  const [here, below] = [grid.at(column, row), grid.at(column, row + 1)];
  const isOnLadder = here === 'ladder' || below === 'ladder';
  const offers: [Input, boolean][] = [
    [IDLE, true],
    [LEFT, canWalk(-1)],
    [RIGHT, canWalk(1)],
    [UP, isOnLadder],
    [DOWN, isOnLadder || here === 'pole'],
    [DIG_LEFT, canDig(-1)],
    [DIG_RIGHT, canDig(1)],
  ];
  // What is held may always be kept up, since a change of buttons has a price.
  return offers.flatMap(([input, isUseful]) => (isUseful || input === held ? input : []));
}

/** Tells apart the worlds of one moment. */
export function classicKey({ classic, coinsLeft, levelIndex, player }: ClassicWorld): string {
  const { runner, guards, holes } = classic;
  let key = `${levelIndex} ${coinsLeft} ${runner.column} ${runner.row} ${runner.dx} ${runner.dy}`;
  for (const { column, row, dx, dy } of guards) key += ` ${column},${row},${dx >> 4},${dy >> 4}`;
  for (const { column, row, chartState } of holes)
    key += ` ${column};${row};${chartState.since >> 4}`;
  const isDigging = is(player, 'drilling');
  return `${key} ${isDigging && player.chartState.since}`;
}

/** More than most walks to a piece of gold, since its thief must be trapped or waited for. */
const TICKS_A_THEFT = 320;

/** The price of the gold that guards carry. With no other gold to take, it pays to be near a thief. */
export function theftCost({ classic: { guards, runner }, coinsLeft }: ClassicWorld): number {
  const thieves = guards.filter((guard) => is(guard, 'carrying'));
  if (thieves.length === 0) return 0;
  const cells = thieves.map(
    ({ column, row }) => Math.abs(column - runner.column) + Math.abs(row - runner.row),
  );
  return (
    thieves.length * TICKS_A_THEFT + (thieves.length === coinsLeft ? 2 * Math.min(...cells) : 0)
  );
}
