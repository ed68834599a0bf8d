/** Whole raids, flown by the pilot: as a person, and with retakes as the author. */

import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Try } from '@/lib/engine/generator';
import { record, type Hold, type Input } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { pick, roll, type RandomState } from '@/lib/engine/random';
import { advance, resultOf } from '@/lib/engine/run';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { invaders } from '..';
import type { Level } from '../format/level';
import { isRaid, type InvadersWorld } from '../world';
import { createPilot, decide, PERSON, type Pilot } from './pilot';

const MOST_TICKS = 10 * 60 * TICKS_PER_SECOND;

export const startRaid = (course: Course<Level>): InvadersWorld =>
  invaders.start(course, { seed: rankedSeed(course) });

const isOver = ({ outcome, tick }: InvadersWorld): boolean =>
  outcome !== 'playing' || tick >= MOST_TICKS;

/** Plays one hold, and gives the cannons that it lost. */
function hold(world: InvadersWorld, input: Input): number {
  let lost = 0;
  for (let tick = 0; tick < SHORTEST_HOLD_TICKS && world.outcome === 'playing'; tick++) {
    advance(invaders, world, input);
    if (world.cues.some(({ type }) => type === 'died')) lost++;
  }
  return lost;
}

/** One try on the ranked seed. `random` varies the person's misjudgements. */
export function flyAsPerson(course: Course<Level>, careful: boolean, random: number): Try {
  const world = startRaid(course);
  const pilot = createPilot({ ...PERSON, careful }, random);
  let mistakes = 0;
  while (!isOver(world) && isRaid(world)) mistakes += hold(world, decide(pilot, world));
  return { ...resultOf(invaders, world), mistakes };
}

/** Each passage is flown `TAKES` times for `flown` holds, and the best take's first `kept` stand. */
const PASSAGE = { flown: 14, kept: 8 } as const;
const TAKES = 8;
/** How often a take after the first tries any input at all, which finds shots that the pilot would not. */
const WHIM_PERCENT = 14;

interface Take {
  readonly world: InvadersWorld;
  readonly pilot: Pilot;
  readonly inputs: readonly Input[];
}

/** A flawless pilot's run, pieced together from the takes that the solver's guide rates best. */
export function flyAsAuthor(course: Course<Level>, dice: RandomState): Hold[] | null {
  const guide = invaders.guide(course);

  function retake(from: Take, whimPercent: number): { take: Take; cost: number } {
    const world = invaders.copy(from.world);
    const pilot = { ...from.pilot, random: roll(dice, 0x1_0000_0000) };
    const inputs: Input[] = [];
    let take: Take = { world, pilot, inputs };
    while (inputs.length < PASSAGE.flown && !isOver(world) && isRaid(world)) {
      if (inputs.length === PASSAGE.kept) {
        take = { world: invaders.copy(world), pilot: { ...pilot }, inputs: [...inputs] };
      }
      const meant = decide(pilot, world);
      const input = roll(dice, 100) < whimPercent ? pick(dice, guide.moves(world)) : meant;
      hold(world, input);
      inputs.push(input);
    }
    return { take, cost: guide.estimate(world, 0) };
  }

  const pilot = createPilot({ lateTicks: 0, unseenPercent: 0, careful: true }, 0);
  let best: Take = { world: startRaid(course), pilot, inputs: [] };
  const holds: Hold[] = [];
  while (!isOver(best.world)) {
    const from = best;
    const takes = Array.from({ length: TAKES }, (_, at) => retake(from, at && WHIM_PERCENT));
    best = takes.reduce((a, b) => (b.cost < a.cost ? b : a)).take;
    for (const input of best.inputs) record(holds, input, SHORTEST_HOLD_TICKS);
  }
  return best.world.outcome === 'won' ? holds : null;
}
