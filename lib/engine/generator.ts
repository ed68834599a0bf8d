/** Making a level from a seed, and keeping it only once it is proven. */

import { rankedSeed, readCourse, type Course, type Files } from './course';
import type { Game } from './game';
import type { Hold } from './input';
import type { LevelInfo, Marks } from './level';
import { TICKS_PER_SECOND } from './limits';
import { roll, type RandomState } from './random';
import { makeReplay, type Replay } from './replay';
import { play, resultOf, type Result } from './run';

export const DIFFICULTIES = { easiest: 1, usual: 4, hardest: 7 } as const;

/** One try by a simulated person. */
export interface Try extends Result {
  /** How often the person was hurt, fell or lost a life. */
  readonly mistakes?: number;
}

/** A level that has been designed, and not yet proven. Its work is bounded by counts, never by a clock. */
export interface Design<Level extends LevelInfo = LevelInfo> {
  /** Its files, with some marks in them. Marks do not affect play. */
  write(marks: Marks | null): Files;
  /** Inputs that win on the ranked seed, or null if a bounded search finds none. */
  solve(course: Course<Level>): Hold[] | null;
  /** The results of some tries by a simulated person, who reacts late and misses timings. */
  playAsPerson(course: Course<Level>, solution: readonly Hold[], dice: RandomState): Try[];
}

/** What a game supplies to have levels generated. */
export interface LevelGenerator<Level extends LevelInfo = LevelInfo> {
  design(dice: RandomState, difficulty: number): Design<Level>;
  /** Ways to play without looking: one pattern of keys, repeated. */
  blindPlays(course: Course<Level>): Iterable<readonly Hold[]>;
  /** `wins` are the simulated person's, of which there is at least one. */
  marksFrom(solution: Result, wins: readonly Result[]): Marks;
}

/** Plain data, so that it can cross from a thread. */
export interface Generated {
  readonly files: Files;
  /** The solution, as a replay of a level called `custom`. */
  readonly replay: Replay;
  readonly result: Result;
  /** The simulated person's tries. */
  readonly tries: readonly Try[];
  /** How many designs it took. */
  readonly designs: number;
}

/** One pattern of keys, repeated for at least some ticks. */
export function repeated(pattern: readonly Hold[], ticks: number): Hold[] {
  const length = pattern.reduce((sum, hold) => sum + hold.ticks, 0);
  return Array.from({ length: Math.ceil(ticks / length) }, () => pattern).flat();
}

/**
 * Marks in seconds. Gold is a third of the way from the solution to the person's best try, silver
 * is that try, and bronze is half as long again as the slowest.
 */
export function timeMarks(
  solution: Pick<Result, 'ticks'>,
  wins: readonly Pick<Result, 'ticks'>[],
): Marks {
  const seconds = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);
  const times = wins.map(({ ticks }) => ticks);
  const [best, slowest] = [Math.min(...times), Math.max(...times)];
  const gold = seconds(Math.max(solution.ticks * 1.1, (2 * solution.ticks + best) / 3));
  const silver = Math.max(seconds(best), Math.ceil(gold * 1.15));
  return [gold, silver, Math.ceil(Math.max(seconds(slowest), silver) * 1.5)];
}

/** Far more than any generator needs. Reaching it is a fault of ours. */
const MOST_DESIGNS = 200;

/** A state that shares nothing with that of a nearby seed, or of another difficulty. */
function diceFor(seed: number, difficulty: number): RandomState {
  const mixed = roll({ random: seed }, 0x1_0000_0000);
  return { random: roll({ random: mixed ^ difficulty }, 0x1_0000_0000) };
}

const isWon = ({ outcome }: Result): boolean => outcome === 'won';

function prove(
  game: Game,
  generator: LevelGenerator,
  design: Design,
  dice: RandomState,
): Omit<Generated, 'designs'> | null {
  const course = readCourse(game, design.write(null));
  const seed = rankedSeed(course);
  const run = (holds: readonly Hold[]): Result =>
    resultOf(game, play(game, game.start(course, { seed }), holds));

  const solution = design.solve(course);
  const result = solution && run(solution);
  if (!solution || !result || !isWon(result)) return null;
  const tries = design.playAsPerson(course, solution, dice);
  if (!tries.some(isWon)) return null;
  for (const holds of generator.blindPlays(course)) if (isWon(run(holds))) return null;

  const files = design.write(generator.marksFrom(result, tries.filter(isWon)));
  return { files, replay: makeReplay(game, 'custom', course, seed, solution), result, tries };
}

/**
 * The first design that the solver wins, a simulated person can win, and blind play does not.
 * The same arguments give the same level in any JavaScript engine.
 */
export function generate(
  game: Game,
  generator: LevelGenerator,
  seed: number,
  difficulty: number,
): Generated {
  const dice = diceFor(seed, difficulty);
  for (let designs = 1; designs <= MOST_DESIGNS; designs++) {
    const proven = prove(game, generator, generator.design(dice, difficulty), dice);
    if (proven) return { ...proven, designs };
  }
  throw new Error(
    `${game.about.title} made no level from seed ${seed} at difficulty ${difficulty}`,
  );
}
