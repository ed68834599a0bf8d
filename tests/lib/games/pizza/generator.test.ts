/** @module-tag slow */

import { describe, expect, test } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { play } from '@/lib/engine/run';
import { bestFirst } from '@/lib/engine/solver/best-first';
import { pizza } from '@/lib/games/pizza';
import { designOf } from '@/lib/games/pizza/generator';
import { Builder, HOTTEST } from '@/lib/games/pizza/generator/builder';
import { finish, hideGoldenSlice } from '@/lib/games/pizza/generator/plan';
import { SETTINGS } from '@/lib/games/pizza/generator/settings';
import { TILE } from '@/lib/games/pizza/tuning';
import { fullSize } from '@/tests/support/size';

/** A map of one piece. */
function alone(setting, idea, piece, heat) {
  const dice = { random: heat };
  const map = Object.assign(new Builder(dice), { heat });
  map.floor(10);
  map.stepTo(-2);
  piece(map);
  map.endPiece();
  finish(map);
  const design = designOf({ setting, ideas: [idea, idea, idea], map }, dice);
  return { design, dice, course: readCourse(pizza, design.write(null)) };
}

const ideas = [...new Set(SETTINGS.flatMap((setting) => setting.ideas))];
const settingOf = (idea) => SETTINGS.findLast((setting) => setting.ideas.includes(idea));

// The generator throws away a map that fails, so a broken piece would otherwise just vanish.
describe.each(ideas)('the pieces that ask the rider to $task', (idea) => {
  test.each(fullSize ? [0, HOTTEST / 2, HOTTEST] : [HOTTEST])(
    'are won by the solution and by a person, at heat %i',
    (heat) => {
      idea.pieces.forEach((piece, index) => {
        const { design, course, dice } = alone(settingOf(idea), idea, piece, heat);
        const solution = design.solve(course) ?? [];
        const world = play(pizza, pizza.start(course, { seed: rankedSeed(course) }), solution);
        expect(world.outcome, `piece ${index}`).toBe('won');
        const outcomes = design.playAsPerson(course, solution, dice).map(({ outcome }) => outcome);
        expect(outcomes, `piece ${index}`).toContain('won');
      });
    },
  );
});

test('the golden slice can be reached, and is off the route', () => {
  const [setting] = SETTINGS;
  const { design, course } = alone(setting, setting.ideas[0], hideGoldenSlice, 0);
  const start = pizza.start(course, { seed: rankedSeed(course) });
  expect(play(pizza, pizza.copy(start), design.solve(course)).goldenSlices).toBe(0);

  const slice = start.things.find(({ species }) => species.kind === 'golden');
  const estimate = ({ rider }) =>
    (Math.abs(rider.x - slice.x) + 20 * Math.abs(rider.y - slice.y)) / TILE;
  const solving = bestFirst({
    game: pizza,
    guide: { ...pizza.guide(course), estimate },
    start,
    isGoal: (world) => world.goldenSlices > 0,
    mostJumps: Infinity,
  });
  let next = solving.next();
  while (!next.done && next.value.explored < 5000) next = solving.next();
  expect(next.value).toBeInstanceOf(Array);
});
