import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT, UP } from '@/lib/engine/input';
import { boardOf, type Board, type Cell } from './board';
import { DIG_LEFT, DIG_RIGHT } from './buttons';
import { ticksToGoals } from './distances';
import type { Level } from './level';
import { player } from './player';
import { CELL } from './tuning';
import { cellOf } from './walker';
import type { RunnerWorld } from './world';

const TICKS_A_COIN = 600;
const TICKS_A_LEVEL = 100_000;
/** Refunds part of each tick's price, so that waiting for an enemy to pass is worth trying. */
const PATIENCE = 0.2;
/** What a hole is worth while a route needs one, so that the search digs before it gives up. */
const HOLE_CREDIT = 8;
const NEAR = 7 * CELL;

export function guideFor(course: Course<Level>): Guide<RunnerWorld> {
  const fields = new Map<Board, Map<number, Float32Array>>();

  /** The ticks from a cell to another, or to the top row for the goal -1. */
  function ticksTo(board: Board, from: Cell, goal: number): number {
    const known = fields.get(board) ?? new Map<number, Float32Array>();
    fields.set(board, known);
    const top = (): Cell[] =>
      Array.from({ length: board.width }, (_, column) => ({ column, row: 0 }));
    const field = known.get(goal) ?? ticksToGoals(board, goal < 0 ? top() : [board.cellAt(goal)]);
    known.set(goal, field);
    return field[board.indexOf(from)] ?? Infinity;
  }

  /** The way to the nearest coin that leaves the others in reach. Infinite if any is out of reach. */
  function ticksToGo({ board, coins, enemies, player: body }: RunnerWorld): number {
    const here = cellOf(body);
    const { level } = board;
    const mustLeave = level.rules === 'classic' && level.tiles.includes('hiddenLadder');
    const exit = mustLeave ? ticksTo(boardOf(level, true), here, -1) : 0;
    const goals: number[] = [];
    coins.forEach((count, index) => count > 0 && goals.push(index));
    const ticks = goals.map((goal) => ticksTo(board, here, goal));
    if (exit === Infinity || ticks.includes(Infinity)) return Infinity;
    if (goals.length === 0) {
      const carrier = enemies.find(({ goldFrom }) => goldFrom);
      return carrier ? Math.min(300, ticksTo(board, here, board.indexOf(cellOf(carrier)))) : exit;
    }
    const byNearness = goals
      .map((goal, at) => ({ goal, ticks: ticks[at] ?? 0 }))
      .sort((a, b) => a.ticks - b.ticks);
    const isSafe = ({ goal }: { goal: number }): boolean =>
      goals.every((other) => ticksTo(board, board.cellAt(goal), other) < Infinity);
    return byNearness.find(isSafe)?.ticks ?? Infinity;
  }

  return {
    moves: [LEFT, RIGHT, UP, DOWN, IDLE, DIG_LEFT, DIG_RIGHT],
    estimate(world) {
      if (player.is(world.player, 'dying')) return Infinity;
      const levelsLeft = course.stages.length - 1 - world.stage;
      const here = player.is(world.player, 'cheering')
        ? -TICKS_A_COIN
        : world.coinsLeft * TICKS_A_COIN + ticksToGo(world);
      const holes =
        Math.min(world.holes.length, 3) * (world.board.level.rules === 'classic' ? HOLE_CREDIT : 0);
      return levelsLeft * TICKS_A_LEVEL + here - holes - world.tick * PATIENCE;
    },
    key({ stage, player: { x, y, mind }, coinsLeft, enemies, holes, tick }) {
      const near = enemies.filter((enemy) => Math.abs(enemy.x - x) + Math.abs(enemy.y - y) < NEAR);
      const others = near.map((enemy) => [
        enemy.x >> 7,
        enemy.y >> 7,
        enemy.way?.dx,
        enemy.mind.mode.state,
      ]);
      const dug = holes.map(({ column, row, mind: hole }) => [
        column,
        row,
        (tick - hole.since) >> 5,
      ]);
      const waited = mind.mode.active.has('steering') ? tick >> 6 : tick;
      return [stage, x, y, coinsLeft, waited, others, dug].join();
    },
    place({ stage, player: body, coinsLeft }) {
      const { column, row } = cellOf(body);
      return `${stage} ${column} ${row} ${coinsLeft}`;
    },
  };
}
