import { expect, test } from 'vitest';
import { classic, house } from './vault';

const LADDER = `
  *.........
  ...H---...
  ...H......
  @..H......
  ##########`;

test('the runner goes five cells a second, smoothly', () => {
  const vault = house(LADDER);
  expect(vault.play('right*6').at).toEqual([0.5, 3]);
  expect(vault.play('right*54').at).toEqual([5, 3]);
  expect([vault.state, vault.play('idle').state]).toEqual(['running', 'standing']);
});

test("a wall stops the runner, and so does the board's edge", () => {
  expect(house('@.#* ####').play('right*60').at).toEqual([1, 0]);
  expect(house('.@#* ####').play('left*60').at).toEqual([0, 0]);
  expect(house('@..#*').play('down*20 right*12').at).toEqual([1, 0]);
});

test('there is no jump', () => {
  expect(house(LADDER).play('up*30').at).toEqual([0, 3]);
});

test('a ladder is climbed up and down, and its top is a floor', () => {
  const vault = house(LADDER).play('right*36 up*18');
  expect([vault.at, vault.state]).toEqual([[3, 1.5], 'climbing']);
  expect(vault.play('idle*30').at).toEqual([3, 1.5]);
  expect([vault.play('up*60').at, vault.state]).toEqual([[3, 0], 'standing']);
  expect(vault.play('down*60').at).toEqual([3, 3]);
});

test.each([31, 41])('nearly in line, after %i ticks, the runner slides onto a ladder', (ticks) => {
  expect(house(LADDER).play(`right*${ticks} up*17`).at).toEqual([3, 2]);
});

test('nearly level with a pole, the runner slides onto it and hangs along it', () => {
  const vault = house(LADDER).play('right*36 up*20 right*28');
  expect([vault.at, vault.state]).toEqual([[5, 1], 'hanging']);
});

test('running with up held takes the next ladder', () => {
  expect(house(LADDER).play('right+up*60').at).toEqual([3, 1]);
});

test('down drops from a pole', () => {
  const vault = house(LADDER).play('right*36 up*24 right*24 down*2');
  expect(vault.state).toBe('falling');
  expect(vault.play('idle*30').at).toEqual([5, 3]);
});

test('a fall cannot be steered', () => {
  const vault = house('@...* #.... ..... ..... #####');
  vault.until(({ state }) => state === 'falling', 'right');
  vault.until(({ state }) => state !== 'falling', 'right');
  expect(vault.at).toEqual([1, 3]);
});

test('a pole catches a fall', () => {
  const vault = house('@.* ... --. ... ###').play('idle*60');
  expect([vault.at, vault.state]).toEqual([[0, 2], 'hanging']);
});

test.each(['*', '+'])('a taken %s cannot be climbed on or stood on', (thing) => {
  expect(
    house(`...* @${thing}.. ####`, { gifts: thing === '+' ? 'points' : '' }).play('right*12 up*30')
      .at,
  ).toEqual([1, 1]);
  expect(
    house(`@.* ${thing}.. ... ###`, { gifts: thing === '+' ? 'points' : '' }).play('idle*30').at,
  ).toEqual([0, 2]);
});

test('a false brick is fallen through, and is a wall from the side', () => {
  expect(classic('&..$ #X## .... ####').play('right*12 idle*40').at).toEqual([1, 2]);
  expect(classic('&X$ ###').play('right*30').at).toEqual([0, 0]);
});
