import { expect, it } from 'vitest';
import { PadReader } from '@/lib/browser/input/gamepad';

const pad = (mapping, axes, pressed = [], count = 17) => ({
  mapping,
  axes,
  buttons: Array.from({ length: count }, (_, place) => ({ pressed: pressed.includes(place) })),
});

/** What is down after each of a pad's states in turn. */
function readings(...states) {
  const reader = new PadReader();
  return states.map((state) => [...reader.read(state).down].join('+'));
}

it("reads a standard pad's buttons and d-pad", () => {
  expect(readings(pad('standard', [0, 0, 0, 0], [0, 9, 14]))).toEqual(['A+Start+left']);
});

it('ignores a worn stick, and does not flutter at the edge of its dead zone', () => {
  const leans = [0.3, 0.45, 0.55, 0.45, 0.3].map((x) => pad('standard', [x, 0, 0, 0]));
  expect(readings(...leans)).toEqual(['', '', 'right', 'right', '']);
  const tilt = (x) => new PadReader().read(pad('standard', [0, 0, x, 0])).tilt.x;
  expect([tilt(0.15), tilt(0.6)]).toEqual([0, 0.6]);
});

it('reads a d-pad that is reported as two axes, beside triggers that rest at -1', () => {
  const state = (x, y, pressed = []) => pad('', [0, 0, -1, 0, 0, -1, x, y], pressed, 11);
  expect(readings(state(0, 0), state(-1, 0), state(1, 1), state(0, 0, [7]))).toEqual([
    '',
    'left',
    'right+down',
    'Start',
  ]);
});

it('never takes a trigger for a d-pad', () => {
  const pulls = [0, -0.6, 0, 1, -1].map((trigger) => pad('', [0, 0, 0, 0, 0, trigger]));
  expect(readings(...pulls)).toEqual(['', '', '', '', '']);
  expect(readings(pad('', [0, 0, 0, 0, 0, -1]))).toEqual(['']);
});

it('reads a d-pad that is reported as one hat axis', () => {
  const hats = [0, -1, -3 / 7, 3 / 7, 9 / 7].map((hat) => pad('', [...Array(9).fill(0), hat]));
  expect(readings(...hats)).toEqual(['', 'up', 'right', 'down+left', '']);
});
