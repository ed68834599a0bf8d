import { levelSeed, type Course, type CourseLevel } from '@/lib/engine/course';
import { roll, type RandomState } from '@/lib/engine/random';
import { award, cue, NEW_LEVEL_CUE, newWorld, type Setup } from '@/lib/engine/world';
import { GIFT_KINDS, type GiftKind } from '@/machines/games/runner/gift';
import { SEEDED_DRAWS } from '../classic/draws';
import { startClassic } from '../classic/start';
import { createClock } from '../entities/clock';
import { createEnemy } from '../entities/enemies';
import { gift } from '../entities/gifts';
import { player } from '../entities/player';
import type { Level } from '../format/level';
import { pointsFor } from '../tuning';
import type { Attempt, RunnerWorld } from '../world';
import { gridOf, type Cell } from '../world/grid';
import { boxOf, placeIn } from '../world/walker';
import { playsBySteps } from './versions';

/** Picks a random kind of gift. Extra time is left out where there is no time limit. */
function pickGift(dice: RandomState, { timeLimit }: Level): GiftKind {
  const kinds = GIFT_KINDS.filter((kind) => kind !== 'time' || timeLimit !== null);
  return kinds[roll(dice, kinds.length)] ?? 'points';
}

/** Every attempt at a level starts from the same seed, so it has the same enemies and gifts. */
function layOut(
  course: Course<Level>,
  entry: CourseLevel<Level>,
  setup: Setup,
  tick: number,
): Attempt & RandomState {
  const { level } = entry;
  const grid = gridOf(level);
  const dice = { random: levelSeed(course, entry, setup.seed), tick };
  const classic = playsBySteps(level, course.rules)
    ? startClassic(grid, startOf(entry), tick)
    : null;
  const enemies = (classic ? [] : grid.cellsOf('enemy')).map((cell, id) =>
    createEnemy(dice, grid, { id, cell, named: level.enemies[id] ?? null }),
  );
  const gifts = grid.cellsOf('gift').map((cell, index) => {
    const kind = level.gifts[index] ?? pickGift(dice, level);
    return gift.create({ ...cell, ...boxOf(cell) }, tick, { kind });
  });
  const coins = new Uint8Array(level.tiles.length);
  const coinCells = grid.cellsOf('coin');
  for (const cell of coinCells) coins[grid.indexOf(cell)] = 1;
  const coinsLeft = coinCells.length;
  const clock = level.timeLimit === null ? null : createClock(level.timeLimit, tick);
  return { random: dice.random, grid, enemies, gifts, holes: [], coins, coinsLeft, clock, classic };
}

function startOf({ level }: CourseLevel<Level>): Cell {
  const [cell] = gridOf(level).cellsOf('player');
  if (!cell) throw new Error(`"${level.name}" has no player`);
  return cell;
}

export function startWorld(course: Course<Level>, setup: Setup): RunnerWorld {
  const [first] = course.levels;
  return newWorld(setup, {
    ...layOut(course, first, setup, 0),
    course,
    draws: SEEDED_DRAWS,
    levelIndex: 0,
    scoreBefore: 0,
    player: player.create({ ...boxOf(startOf(first)), facing: 1, travelled: 0 }, 0),
    pending: null,
  });
}

export function clearLevel(world: RunnerWorld): void {
  award(world, pointsFor(world.grid.level, 'level'), world.player);
  player.send(world.player, 'cleared', world);
  if (world.levelIndex === world.course.levels.length - 1) world.outcome = 'won';
}

/** Begins the attempt or the level that the player's chart has asked for. */
export function startPendingAttempt(world: RunnerWorld): void {
  if (world.pending === 'onward') {
    world.levelIndex++;
    world.scoreBefore = world.score;
  }
  const entry = world.course.levels[world.levelIndex];
  if (!world.pending || !entry) return;
  Object.assign(world, layOut(world.course, entry, world.setup, world.tick));
  world.score = world.scoreBefore;
  world.pending = null;
  placeIn(world.player, startOf(entry));
  cue(world, NEW_LEVEL_CUE, world.player);
}
