import { expect, test } from 'vitest';
import { play } from '@/lib/engine/run';
import { SHORTEST_HOLD_TICKS, solve } from '@/lib/engine/solver';
import { corridor, courseOf, HOP } from './corridor';

function search(cells, game = corridor) {
  const course = courseOf(cells);
  const solving = solve(game, course, 1);
  const reports = [];
  let next = solving.next();
  for (; !next.done; next = solving.next()) reports.push(next.value);
  const route = next.value;
  return { route, reports, world: route && play(game, game.start(course, { seed: 1 }), route) };
}

const floor = (length) => '.'.repeat(length);

test('the solver finds a human-paced route that wins', () => {
  const { route, world } = search(`${floor(100)}x${floor(100)}xx${floor(9)}`);
  expect(world.outcome).toBe('won');
  expect(route.filter(({ ticks }) => ticks < SHORTEST_HOLD_TICKS)).toEqual([]);
});

test('it presses no button that the route does not need', () => {
  expect(search(floor(60)).route.filter(({ input }) => input & HOP)).toEqual([]);
});

test('it gives up on a level that cannot be won, reporting progress on the way', () => {
  const { route, reports } = search(`${floor(2000)}#${floor(2000)}`);
  const fractions = reports.map(({ fraction }) => fraction);
  expect(route).toBeNull();
  expect(search(floor(4001)).world.outcome, 'without the wall').toBe('won');
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeCloseTo(0.5, 1);
});

test("it stops at a game's own goal, where there is one", () => {
  const guide = () => ({ ...corridor.guide(), isGoal: ({ outcome }) => outcome === 'lost' });
  expect(search(`${floor(20)}x#`, { ...corridor, guide }).world.outcome).toBe('lost');
});
