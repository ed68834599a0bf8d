/**
 * A simulated player. He knows each piece's route and runs his errands. When an enemy is near he
 * plays the rules ahead, and if he would be caught he looks for a dodge: a wait, a dig or a retreat.
 */

import type { Hands } from '@/lib/engine/hands';
import { DOWN, IDLE, LEFT, RETRY, RIGHT, UP, type Hold, type Input } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { roll, shuffled, type RandomState } from '@/lib/engine/random';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import { player } from '../entities/player';
import type { RunnerWorld } from '../world';
import { cellOf } from '../world/walker';
import { newErrand, runnerCell, type Errand, type Errands, type Pauses } from './errands';

export interface Skill {
  /** From seeing a danger to acting on it. */
  readonly lateTicks: number;
  /** The most by which a change of keys comes later than he means it to. */
  readonly slipTicks: number;
  /** How far ahead he foresees. */
  readonly sightTicks: number;
  readonly pauses: Pauses;
  /** The order in which he takes goals. With none, he takes the nearest. */
  readonly tour: readonly number[];
}

const GLANCE_TICKS = 12;
const ESCAPES_WEIGHED = 6;
/** Caution can keep him in a safe spot for ever. While he takes no gold, he is cautious and bold by turns. */
const CAUTION_TICKS = 5 * TICKS_PER_SECOND;
const BOLD_SIGHT_TICKS = 36;
/** In cells, across plus down. */
const NEAR = 9;
/** With no gold taken for this long, he gives up a life. */
const PATIENCE_TICKS = 25 * TICKS_PER_SECOND;
const MOST_TICKS = 8 * 60 * TICKS_PER_SECOND;

const dig = (input: Input): Hold[] => [
  { input, ticks: 6 },
  { input: IDLE, ticks: 24 },
];

const DODGES: readonly (readonly Hold[])[] = [
  ...[DIG_LEFT, DIG_RIGHT].map(dig),
  ...[18, 54].map((ticks) => [{ input: IDLE, ticks }]),
  ...[18, 54].flatMap((ticks) => [
    ...[LEFT, RIGHT, UP, DOWN].map((input) => [{ input, ticks }]),
    [{ input: LEFT, ticks }, ...dig(DIG_RIGHT)],
    [{ input: RIGHT, ticks }, ...dig(DIG_LEFT)],
  ]),
  // With two keys held, he takes the first ladder that he comes to.
  ...[LEFT, RIGHT].flatMap((way) => [UP, DOWN].map((climb) => [{ input: way | climb, ticks: 66 }])),
  ...[UP, DOWN].flatMap((climb) =>
    [LEFT, RIGHT].map((way) => [
      { input: climb, ticks: 30 },
      { input: way, ticks: 30 },
    ]),
  ),
];

/** A runner's hands, his errand, and the inputs of the dodge that he is making, a tick each. */
interface Run {
  readonly hands: Hands<RunnerWorld>;
  errand: Errand;
  dodge: Input[];
}

interface Choice {
  readonly errand: Errand;
  readonly dodge: readonly Input[];
}

const DODGE_INPUTS = DODGES.map((holds) =>
  holds.flatMap(({ input, ticks }) => Array.from({ length: ticks }, () => input)),
);

const isDying = (world: RunnerWorld): boolean => player.is(world.player, 'dying');

function isEnemyNear(world: RunnerWorld): boolean {
  const { column, row } = runnerCell(world);
  return (world.classic?.guards ?? world.enemies.map(cellOf)).some(
    (each) => Math.abs(each.column - column) + Math.abs(each.row - row) <= NEAR,
  );
}

/** The cost of being caught. A later catch costs less, since something may yet turn up. */
const CAUGHT = 1_000_000;

export class Pilot {
  constructor(
    private readonly errands: Errands,
    private readonly skill: Skill,
    private readonly dice: RandomState,
  ) {}

  private wanted(run: Run): Input {
    const { tour, pauses } = this.skill;
    return run.dodge.shift() ?? this.errands.steer(run.hands.world, run.errand, tour, pauses);
  }

  /** Plays a choice ahead on a copy of the world, with no slips. */
  private foresee({ hands }: Run, { errand, dodge }: Choice, ticks: number): Run {
    const run = { hands: hands.fork(), errand: { ...errand }, dodge: [...dodge] };
    const { world } = run.hands;
    for (let tick = 0; tick < ticks && !isDying(world) && world.outcome === 'playing'; tick++) {
      run.hands.press(this.wanted(run));
    }
    return run;
  }

  private costOf(run: Run, choice: Choice, sightTicks: number): number {
    const ticks = choice.dodge.length + sightTicks;
    const { hands, errand } = this.foresee(run, choice, ticks);
    const lasted = hands.world.tick - run.hands.world.tick;
    if (hands.world.outcome === 'won') return -CAUGHT;
    if (isDying(hands.world)) return CAUGHT - lasted;
    return Math.min(CAUGHT, this.errands.estimate(hands.world, errand) + lasted);
  }

  /** A better choice than going on, if going on ends badly. It is for `lateTicks` from now. */
  private glance(now: Run, sightTicks: number): Choice | null {
    const run = this.foresee(now, now, this.skill.lateTicks);
    if (isDying(run.hands.world)) return null;
    let [best, least]: [Choice | null, number] = [null, this.costOf(run, run, sightTicks)];
    if (least < CAUGHT / 2) return null;
    const errand = { ...run.errand, readyAt: 0 };
    const goals = this.errands.choices(run.hands.world, []).slice(0, 4);
    const choices = [
      { errand, dodge: [] },
      ...DODGE_INPUTS.map((dodge) => ({ errand, dodge })),
      ...goals.map((goal) => ({ errand: { ...newErrand(), goal }, dodge: [] })),
    ];
    let escapes = 0;
    // He takes the best of the first few that work, so he does not keep repeating one that leads nowhere.
    for (const choice of shuffled(this.dice, choices)) {
      const cost = this.costOf(run, choice, sightTicks);
      if (cost < least) [best, least] = [choice, cost];
      if (cost < CAUGHT / 2 && ++escapes === ESCAPES_WEIGHED) break;
    }
    return best;
  }

  /**
   * Plays until the level is won or a life is lost. It gives the ticks at which he set out for a goal
   * with more gold than before, from any of which play can be taken up afresh.
   */
  playLife(hands: Hands<RunnerWorld>): number[] {
    const { world } = hands;
    const { lateTicks, slipTicks, sightTicks } = this.skill;
    const run: Run = { hands, errand: newErrand(), dodge: [] };
    let [coinsLeft, tookAt] = [world.coinsLeft, world.tick];
    let reaction: { choice: Choice; at: number } | null = null;
    let slip = 0;
    const fresh: number[] = [];
    while (world.outcome === 'playing' && !isDying(world)) {
      const isFree = !reaction && run.dodge.length <= GLANCE_TICKS;
      if (isFree && world.tick % GLANCE_TICKS === 0 && isEnemyNear(world)) {
        const isBold = (world.tick - tookAt) % (2 * CAUTION_TICKS) > CAUTION_TICKS;
        const choice = this.glance(run, isBold ? BOLD_SIGHT_TICKS : sightTicks);
        reaction = choice && { choice, at: world.tick + lateTicks };
      }
      if (reaction && reaction.at <= world.tick) {
        [run.errand, run.dodge] = [{ ...reaction.choice.errand }, [...reaction.choice.dodge]];
        reaction = null;
      }
      if (world.coinsLeft < coinsLeft) [coinsLeft, tookAt] = [world.coinsLeft, world.tick];
      if (!run.errand.job && tookAt > (fresh.at(-1) ?? -1)) fresh.push(world.tick);
      const isStuck = world.tick - tookAt > PATIENCE_TICKS || world.tick > MOST_TICKS;
      const input = isStuck ? RETRY : this.wanted(run);
      if (input === world.held) slip = roll(this.dice, slipTicks + 1);
      hands.press(input !== world.held && slip-- > 0 ? world.held : input);
    }
    return fresh;
  }
}
