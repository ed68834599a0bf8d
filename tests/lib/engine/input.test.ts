import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachTick, formatInputs, IDLE, LEFT, parseInputs, record, RIGHT } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { refusal } from '@/tests/support/refusals';
import { anyHolds, seeded } from '@/tests/support/worlds';
import { corridor, HOP } from './corridor';

const parse = (text) => parseInputs(text, corridor.buttons);

test('inputs are buttons*ticks, parted by any white space, and *1 may be left out', () => {
  expect(parse(' right*60\n hop+right*12\tidle ')).toEqual([
    { input: RIGHT, ticks: 60 },
    { input: RIGHT | HOP, ticks: 12 },
    { input: IDLE, ticks: 1 },
  ]);
  expect(parse('')).toEqual([]);
});

test('neighbouring holds of the same buttons are one hold', () => {
  expect(parse('left*2 left idle+left')).toEqual([{ input: LEFT, ticks: 4 }]);
});

test('inputs are written in their shortest form', () => {
  expect(formatInputs(parse('hop+right*2 idle*1'), corridor.buttons)).toBe('right+hop*2 idle');
});

test.each(['right*', 'right*0', 'right*-1', 'right*1.5', '*3', 'right*2*2'])(
  '%s is refused as no hold',
  (word) => expect(() => parse(word)).toThrow(refusal('malformed', `"${word}" is not buttons*`)),
);

test.each(['fire', 'Right', 'right+', 'constructor'])('%s is refused as no button', (word) => {
  expect(() => parse(word)).toThrow(refusal('malformed', 'this game has left, right'));
});

test('inputs may last two hours and no longer', () => {
  expect(parse('idle*432000')).toHaveLength(1);
  expect(() => parse('idle*432000 left')).toThrow(refusal('too-large', '432,000 ticks'));
  expect(() => parse(`idle*${'9'.repeat(400)}`)).toThrow(refusal('too-large', '432,000 ticks'));
});

test('inputs over 4 MiB are refused', () => {
  expect(() => parse(' '.repeat(LIMITS.inputBytes + 1))).toThrow(refusal('too-large', '4 MiB'));
});

test('what is recorded tick by tick, written and read again, is what was played', () => {
  const check = (holds) => {
    const played = [...eachTick(holds)];
    const recording = [];
    for (const input of played) record(recording, input);
    expect([...eachTick(parse(formatInputs(recording, corridor.buttons)))]).toEqual(played);
  };
  fc.assert(fc.property(anyHolds(corridor, 10), check), seeded(100));
});
