import { describe, expect, test } from 'vitest';
import { IDLE, LEFT, parseInputs, RIGHT, UP, type Hold } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { roll } from '@/lib/engine/random';
import { pizza } from '@/lib/games/pizza';
import { windows } from '@/lib/games/windows';
import { edgesOf, readEdges, writeEdges } from '@/lib/server/fairness/edges';
import { evidenceOf } from '@/lib/server/fairness/evidence';

const edges = (inputs: string, game = pizza): number[] =>
  edgesOf(game, parseInputs(inputs, game.buttons));

const hasRhythm = (holds: Hold[]): boolean => evidenceOf(pizza, holds).hasSolverRhythm;

/** Holds of 2 to 13 frames each. */
function wander(count: number, frameTicks: number, seed = 1): Hold[] {
  const dice = { random: seed };
  return Array.from({ length: count }, (_, place) => ({
    input: [RIGHT, IDLE, LEFT][place % 3],
    ticks: frameTicks * (2 + roll(dice, 12)),
  }));
}

describe('edges', () => {
  test('a hold split for two ticks is one hold, and for three is two', () => {
    expect(edges('right*10 idle*2 right*10 left*9')).toEqual(edges('right*22 left*9'));
    expect(edges('right*10 idle*3 right*9 left*9')).not.toEqual(edges('right*22 left*9'));
  });

  test('a button that the game has no control for is left out', () => {
    expect(edges('right*10 right+up*10')).toEqual(edges('right*20'));
    expect(edges('right*10 right+up*10', windows)).not.toEqual(edges('right*20', windows));
  });

  test('a drag counts by its direction, whatever its speed', () => {
    const steady = edges('drag(6,0)*10 idle*5', windows);
    expect(edges('drag(2,0)*4 drag(5,0)*6 idle*5', windows)).toEqual(steady);
    expect(edges('drag(-6,0)*10 idle*5', windows)).not.toEqual(steady);
  });

  test('they read back as they were written', () => {
    const written = edges('right+drag(-6,6)*1200 jump+resize*7 left+drag(6,-6)*30 idle', windows);
    expect(readEdges(writeEdges(written))).toEqual(written);
  });
});

describe("the solver's rhythm", () => {
  test('holds in multiples of six ticks have it, with a delay in front too', () => {
    expect(hasRhythm(wander(20, 6))).toBe(true);
    expect(hasRhythm([{ input: IDLE, ticks: 7 }, ...wander(20, 6)])).toBe(true);
  });

  test('a few such holds are not enough', () => {
    expect(hasRhythm(wander(10, 6))).toBe(false);
  });

  test.each([1, 2, 3, 4, 5])('a display that runs %i ticks a frame does not have it', (ticks) => {
    for (let seed = 0; seed < 40; seed++) {
      expect(hasRhythm(wander(20 + 5 * seed, ticks, seed))).toBe(false);
    }
  });

  test('a turbo button that is down for six ticks and up for six does not have it', () => {
    const inputs = 'right+attack*6 right*6 '.repeat(200);
    expect(hasRhythm(parseInputs(inputs, pizza.buttons))).toBe(false);
  });

  test('one stretch of it in a long run is not enough', () => {
    expect(hasRhythm([...wander(300, 1), ...wander(30, 6), ...wander(300, 1, 2)])).toBe(false);
  });
});

test('the evidence of the longest run is small, and plain data', () => {
  const dice = { random: 1 };
  const holds = Array.from({ length: LIMITS.ticks }, (_, tick) => ({
    input: (tick % 2) * UP + roll(dice, 4),
    ticks: 1,
  }));
  const evidence = evidenceOf(pizza, holds);
  expect(evidence.changes).toBeGreaterThan(10_000);
  expect(JSON.stringify(evidence).length).toBeLessThan(20_000);
  expect(structuredClone(evidence)).toEqual(evidence);
});

test('the phrases of a run hash as they did when fingerprints were first stored', () => {
  const [{ hash, anchor, edges: text }] = evidenceOf(pizza, wander(8, 1)).samples;
  expect([hash, anchor, text]).toMatchInlineSnapshot(`
    [
      442221538,
      11,
      "D9C2B9AD7C6B11AD13C",
    ]
  `);
});
