/** A simulated person who works each piece out, reacts late, and misjudges every place. */

import type { Course } from '@/lib/engine/course';
import type { Try } from '@/lib/engine/generator';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { between, type RandomState } from '@/lib/engine/random';
import { resultOf } from '@/lib/engine/run';
import { windows } from '..';
import type { Level } from '../format/level';
import { SUB } from '../tuning';
import type { Sketch } from './lane';
import { Pilot } from './pilot';

/** How long the person is given to work each piece out. It is an allowance, not a measurement. */
const THINKING_TICKS = 4 * TICKS_PER_SECOND;
/** How often the person attempts a piece that goes wrong without harm. */
const MOST_ATTEMPTS = 3;
/** In pixels: how far from where it should be a piece may end. */
const ASTRAY = 36;

function isBeside({ world: { player: a } }: Pilot, { world: { player: b } }: Pilot): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < ASTRAY * SUB;
}

export function tryAsPerson(course: Course<Level>, route: Sketch['route'], dice: RandomState): Try {
  const [person, example] = [new Pilot(course), new Pilot(course)];
  const { world } = person;
  let mistakes = 0;

  function getsPast(steps: readonly string[]): boolean {
    example.follow(steps.join(';'));
    for (let attempt = 0; attempt < MOST_ATTEMPTS && world.outcome === 'playing'; attempt++) {
      for (const step of steps) {
        person.late = between(dice, 9, 17);
        person.slip = between(dice, -4, 4) + between(dice, -4, 4);
        person.follow(step);
      }
      if (resultOf(windows, world).outcome === 'won' || isBeside(person, example)) return true;
      mistakes++;
    }
    return false;
  }

  for (const steps of route) {
    person.follow(`wait ${THINKING_TICKS}`);
    if (!getsPast(steps)) break;
  }
  return { ...resultOf(windows, world), mistakes };
}
