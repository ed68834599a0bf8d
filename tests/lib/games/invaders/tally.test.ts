import { expect, test } from 'vitest';
import { battle } from './battle';

const won = ({ outcome }) => outcome === 'won';

test('a cleared stage pays 100 for each cannon left, and then 5 for each percent of aim', () => {
  const run = battle('1').snipe('killed');
  expect(run.untilCue('tallied').world.score).toBe(10 + 300);
  expect(run.untilCue('tallied').world.score).toBe(10 + 300 + 500);
  expect(run.until(won).world.score).toBe(810);
});

test('a lost cannon and two misses lower the bonus', () => {
  const run = battle('1').play('retry idle*110').snipe('missed').snipe('missed').snipe('killed');
  expect(run.until(won).world.score).toBe(10 + 200 + 33 * 5);
});

test('shots after the last hit are not held against the aim', () => {
  expect(battle('1').snipe('killed').until(won, 'fire').world.score).toBe(810);
});

test('the endless game pays no bonus', () => {
  const run = battle('1', { endless: 'yes' }).fightUntil(({ wave }) => wave === 2);
  expect(run.world.score).toBe(10);
});

test('bombs that are still falling burst when the sky is cleared', () => {
  const run = battle('1', { bombs: 400 }).play('idle*100').snipe('killed').play('idle*16');
  expect(run.bombs).not.toEqual([]);
  expect(run.untilCue('cleared').bombs).toEqual([]);
});
