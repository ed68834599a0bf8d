import { describe, expect, test } from 'vitest';
import { parseInputs } from '@/lib/engine/input';
import { isAssisted, makeReplay, parseReplay, runReplay } from '@/lib/engine/replay';
import { play } from '@/lib/engine/run';
import { refusal } from '@/tests/support/refusals';
import { corridor, courseOf } from './corridor';

const course = courseOf('..x..');
const holds = (inputs) => parseInputs(inputs, corridor.buttons);
const replay = makeReplay(corridor, 'hall', course, 7, holds('right+hop*3 right*60'));
const run = (changes) => runReplay(corridor, course, { ...replay, ...changes });

describe('reading', () => {
  test('a replay survives JSON, and a result that it claims is dropped', () => {
    expect(parseReplay(JSON.parse(JSON.stringify({ ...replay, score: 999 })))).toEqual({
      format: 1,
      game: 'corridor',
      rules: 1,
      level: 'hall',
      levelHash: course.hash,
      seed: 7,
      inputs: 'right+hop*3 right*60',
    });
  });

  test.each([[null], [[]], ['text']])('%j is no replay', (json) => {
    expect(() => parseReplay(json)).toThrow(refusal('malformed', 'The replay must be an object'));
  });

  test.each([
    ['format', 2],
    ['game', undefined],
    ['rules', '1'],
    ['seed', -1],
    ['seed', 1.5],
    ['seed', 0x1_0000_0000],
    ['inputs', ['right']],
    ['files', 'a'],
    ['index', 0],
    ['assist', true],
  ])('a refusal names "%s" when it is %j', (field, value) => {
    const json = { ...replay, [field]: value };
    expect(() => parseReplay(json)).toThrow(refusal('malformed', `"${field}" must`));
  });

  test('invincibility or another speed is an assist', () => {
    const assists = [
      undefined,
      { invincible: false, speed: 1 },
      { invincible: true },
      { speed: 0.5 },
    ];
    expect(assists.map((assist) => isAssisted({ assist }))).toEqual([false, false, true, true]);
  });
});

describe('running', () => {
  test('inputs act from the first tick, and the run stops when the game ends', () => {
    expect(run({})).toEqual({ outcome: 'won', ticks: 5, score: 0, jumps: 1 });
    expect(run({ inputs: 'right*60' })).toMatchObject({ outcome: 'lost', ticks: 2 });
  });

  test('a run stops when its inputs do, and a held button is one press', () => {
    const result = run({ inputs: 'hop*4 hop+left idle hop' });
    expect(result).toMatchObject({ outcome: 'playing', ticks: 7, jumps: 2 });
  });

  test('an assisted run plays with its assist', () => {
    expect(run({ inputs: 'right*60', assist: { invincible: true } }).outcome).toBe('won');
  });

  test('other rules or another level are refused', () => {
    expect(() => run({ rules: 2 })).toThrow(refusal('version', 'no rules version 2'));
    expect(() => run({ levelHash: 'abc' })).toThrow(refusal('version', 'level hash'));
  });

  test('a run may take 50 million entity-ticks and no more', () => {
    const crowded = { ...corridor, population: () => 1000 };
    const wait = (ticks) =>
      play(crowded, crowded.start(course, { seed: 0 }), holds(`idle*${ticks}`));
    expect(wait(50_000).tick).toBe(50_000);
    expect(() => wait(50_001)).toThrow(refusal('too-large', '50,000,000 entity-ticks'));
  });
});
