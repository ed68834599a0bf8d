/** Generates Giselda dungeons. */

import { rankedSeed, type Course } from '@/lib/engine/course';
import {
  repeated,
  timeMarks,
  type Design,
  type LevelGenerator,
  type Try,
} from '@/lib/engine/generator';
import { Hands } from '@/lib/engine/hands';
import { IDLE, type Hold } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { RandomState } from '@/lib/engine/random';
import { resultOf } from '@/lib/engine/run';
import { ATTACK } from '../buttons';
import type { Dungeon } from '../level/dungeon';
import { playable } from '../playable';
import { review } from '../search/review';
import type { GiseldaWorld } from '../world';
import { DIRECTIONS, WAYS } from '../level/space';
import { assemble } from './dungeon';
import type { Task } from './furnish';
import { Pilot, type Skill } from './pilot';

const PERSON: Skill = { lateTicks: 12, slipTicks: 3 };
const AUTHOR: Skill = { lateTicks: 0, slipTicks: 0 };
const TRIES = 4;
/** How many times the author plays each fight, to keep the best. */
const TAKES = 10;
/** What the author would give to save half a heart. */
const WOUND_TICKS = 90;
/** How long the person is given to take a new room in. It is an allowance, not a measurement. */
const THINKING_TICKS = 2 * TICKS_PER_SECOND;
const BLIND_TICKS = 30 * TICKS_PER_SECOND;

const handsOn = (course: Course<Dungeon>): Hands<GiseldaWorld> =>
  new Hands(playable, playable.start(course, { seed: rankedSeed(course) }));

/** The dice with which a task goes best, of those that lose no life. */
function bestTake(hands: Hands<GiseldaWorld>, task: Task): RandomState | undefined {
  const { lives } = playable.status(hands.world);
  const takes = Array.from({ length: TAKES }, (_, random) => {
    const fork = hands.fork();
    const isDone = new Pilot(fork, AUTHOR, { random }).perform(task);
    const { tick, hero } = fork.world;
    const isClean = isDone && playable.status(fork.world).lives === lives;
    return isClean ? { random, cost: tick - hero.health * WOUND_TICKS } : [];
  });
  return takes.flat().sort((a, b) => a.cost - b.cost)[0];
}

function solve(course: Course<Dungeon>, tasks: readonly Task[]): Hold[] | null {
  const hands = handsOn(course);
  for (const task of tasks) {
    const dice = task.kind === 'fight' ? bestTake(hands, task) : { random: 0 };
    if (!dice || !new Pilot(hands, AUTHOR, dice).perform(task)) return null;
  }
  return review(course).length === 0 ? hands.holds : null;
}

function tryAsPerson(course: Course<Dungeon>, tasks: readonly Task[], dice: RandomState): Try {
  const hands = handsOn(course);
  const pilot = new Pilot(hands, PERSON, dice);
  for (const task of tasks) {
    if (!pilot.perform(task)) break;
    if (task.kind === 'fight') hands.press(IDLE, THINKING_TICKS);
  }
  return { ...resultOf(playable, hands.world), mistakes: pilot.wounds };
}

function design(dice: RandomState, difficulty: number): Design<Dungeon> {
  const { header, notes, areas, tasks } = assemble(dice, difficulty);
  return {
    write(marks) {
      const medals = marks ? [`medals:     ${marks.join(' ')}`] : [];
      const files = { 'dungeon.txt': [...header, ...medals, ...notes, ''].join('\n'), ...areas };
      return Object.fromEntries(
        Object.entries(files).map(([name, text]) => [`dungeon/${name}`, text]),
      );
    },
    solve: (course) => solve(course, tasks),
    playAsPerson: (course, _, luck) =>
      Array.from({ length: TRIES }, () => tryAsPerson(course, tasks, luck)),
  };
}

/** Walking one way, and swinging. */
function* blindPlays(): Generator<Hold[]> {
  for (const way of DIRECTIONS) {
    const { button } = WAYS[way];
    yield repeated(
      [
        { input: button, ticks: 24 },
        { input: button | ATTACK, ticks: 6 },
      ],
      BLIND_TICKS,
    );
  }
}

export const generator: LevelGenerator<Dungeon> = { design, blindPlays, marksFrom: timeMarks };
