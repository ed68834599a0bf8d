import { expect, it } from 'vitest';
import { ButtonPad } from '@/lib/browser/input/button-pad';
import { IDLE, LEFT, RIGHT, UP } from '@/lib/engine/input';

const samples = (pad: ButtonPad, count: number) =>
  Array.from({ length: count }, () => pad.sample());

it('counts a tap shorter than a tick, for one tick', () => {
  const pad = new ButtonPad();
  pad.press('w', UP);
  pad.release('w');
  expect(samples(pad, 2)).toEqual([UP, IDLE]);
});

it('counts a release and a press within one tick as a second press', () => {
  const pad = new ButtonPad();
  pad.press('w', UP);
  pad.sample();
  pad.release('w');
  pad.press('w', UP);
  expect(samples(pad, 3)).toEqual([IDLE, UP, UP]);
});

it('keeps a button down while either of its keys is', () => {
  const pad = new ButtonPad();
  pad.press('a', LEFT);
  pad.sample();
  pad.press('arrow', LEFT);
  pad.release('a');
  expect(samples(pad, 2)).toEqual([LEFT, LEFT]);
});

it('lets the later of two opposite directions win, until it is let go', () => {
  const pad = new ButtonPad();
  pad.press('a', LEFT);
  pad.sample();
  pad.press('d', RIGHT);
  expect(pad.sample()).toBe(RIGHT);
  pad.release('d');
  expect(pad.sample()).toBe(LEFT);
});

it('leaves nothing stuck when the window loses the keys', () => {
  const pad = new ButtonPad();
  pad.press('a', LEFT);
  pad.releaseAll();
  expect(pad.sample()).toBe(IDLE);
});
