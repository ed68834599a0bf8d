import { levelSeed, type Course, type CourseLevel } from '@/lib/engine/course';
import { roll, type Dice } from '@/lib/engine/random';
import { cue, newWorld, NEW_LEVEL_CUE, type Setup } from '@/lib/engine/world';
import { GIFT_KINDS, type GiftKind } from '@/machines/games/runner/gift';
import { boardOf, type Cell } from '../world/grid';
import { createClock } from '../entities/clock';
import { createEnemy } from '../entities/enemies';
import { gift } from '../entities/gifts';
import type { Level } from '../format/level';
import { player } from '../entities/player';
import { boxOf, placeIn } from '../world/walker';
import type { Attempt, RunnerWorld } from '../world';

/** More time is no gift where there is no limit, so it is not drawn there. */
function drawGift(dice: Dice, { timeLimit }: Level): GiftKind {
  const kinds = GIFT_KINDS.filter((kind) => kind !== 'time' || timeLimit !== null);
  return kinds[roll(dice, kinds.length)] ?? 'points';
}

/** Every attempt at a level starts from the same seed, so what was learned in one holds in the next. */
function layOut(
  course: Course<Level>,
  stage: CourseLevel<Level>,
  setup: Setup,
  tick: number,
): Attempt & Dice {
  const { level } = stage;
  const board = boardOf(level);
  const dice = { random: levelSeed(course, stage, setup.seed), tick };
  const enemies = board
    .cellsOf('enemy')
    .map((cell, id) => createEnemy(dice, board, { id, cell, named: level.enemies[id] ?? null }));
  const gifts = board.cellsOf('gift').map((cell, index) => {
    const kind = level.gifts[index] ?? drawGift(dice, level);
    return gift.create({ ...cell, ...boxOf(cell) }, tick, { kind });
  });
  const coins = Uint8Array.from(level.tiles, (tile) => (tile === 'coin' ? 1 : 0));
  const coinsLeft = coins.reduce((sum, coin) => sum + coin, 0);
  const clock = level.timeLimit === null ? null : createClock(level.timeLimit, tick);
  return { random: dice.random, board, enemies, gifts, holes: [], coins, coinsLeft, clock };
}

function startOf({ level }: CourseLevel<Level>): Cell {
  const [cell] = boardOf(level).cellsOf('player');
  if (!cell) throw new Error(`"${level.name}" has no player`);
  return cell;
}

export function startWorld(course: Course<Level>, setup: Setup): RunnerWorld {
  const [first] = course.levels;
  return {
    ...newWorld(setup),
    ...layOut(course, first, setup, 0),
    course,
    stage: 0,
    scoreBefore: 0,
    player: player.create({ ...boxOf(startOf(first)), facing: 1, travelled: 0 }, 0),
    coming: null,
  };
}

/** Begins the attempt or the level that the player's chart has asked for. */
export function turnThePage(world: RunnerWorld): void {
  if (world.coming === 'onward') {
    world.stage++;
    world.scoreBefore = world.score;
  }
  const stage = world.course.levels[world.stage];
  if (!world.coming || !stage) return;
  Object.assign(world, layOut(world.course, stage, world.setup, world.tick));
  world.score = world.scoreBefore;
  world.coming = null;
  placeIn(world.player, startOf(stage));
  cue(world, NEW_LEVEL_CUE, world.player);
}
