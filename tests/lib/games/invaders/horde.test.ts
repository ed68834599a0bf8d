import { expect, test } from 'vitest';
import { battle, changes, CLASSIC, gaps, isIn, stateOf } from './battle';

const steps = ({ invaders }) => invaders.reduce((sum, each) => sum + each.steps, 0);
const notes = (run) => run.cues.filter(({ type }) => type.startsWith('march'));

test('the classic horde is 55 invaders, worth 990', () => {
  const run = battle(CLASSIC);
  expect(run.world.invaders).toHaveLength(55);
  expect(run.fightUntil(({ invaders }) => invaders.length === 0).world.score).toBe(990);
});

test('invaders appear one a tick, and none steps until all have', () => {
  const run = battle('33 11');
  const shown = ({ invaders }) => invaders.filter((each) => stateOf(each) !== 'hidden').length;
  expect(run.trace('idle*4', shown)).toEqual([1, 2, 3, 4]);
  expect(steps(run.world)).toBe(0);
});

test('one invader moves 2 px each tick, bottom row first', () => {
  const run = battle('33 11').play('idle*4');
  const from = run.world.invaders.map(({ x }) => x);
  expect(run.world.invaders.map(({ y }) => y)).toEqual([80, 80, 64, 64]);
  const moved = ({ invaders }) => invaders.map(({ x }, index) => x - from[index]).join('');
  expect(run.trace('idle*5', moved)).toEqual(['2000', '2200', '2220', '2222', '4222']);
});

test.each([4, 2, 1])('thinned to %i, the horde covers 2 px in as many ticks', (left) => {
  const run = battle('11111').fightUntil(({ invaders }) => invaders.length === left);
  const from = run.play('idle*16').first.steps;
  expect(run.play('idle*12').first.steps - from).toBe(12 / left);
});

test('at either edge the horde drops 8 px and turns', () => {
  const run = battle('1').play('idle');
  const path = run.trace('idle*200', () => ({ x: run.first.x, y: run.first.y }));
  const down = gaps(path.map(({ y }) => y));
  const moves = gaps(path.map(({ x }) => x)).map((across, index) => `${across},${down[index]}`);
  expect(changes(moves)).toEqual(['2,0', '0,8', '-2,0', '0,8', '2,0']);
  expect(path.filter((_, index) => down[index]).map(({ x }) => x)).toEqual([224 - 8 - 12, 8]);
});

test('a kill stops the horde for 16 ticks', () => {
  const run = battle('11111').snipe('killed');
  const from = steps(run.world);
  expect(steps(run.play('idle*16').world)).toBe(from);
  expect(steps(run.play('idle').world)).toBe(from + 1);
});

test("reaching the cannon's row ends the game, whatever lives remain", () => {
  const run = battle('1', { drop: 120 });
  expect(run.until(() => run.first.y === 208).lives).toBe(3);
  expect(run.until(() => run.first.y === 216).lives).toBe(0);
  expect(run.play('idle*110').world.outcome).toBe('lost');
});

test('the horde waits while the cannon is dying, and drops no bombs', () => {
  const run = battle('111', { bombs: 400 }).play('idle*61');
  const from = steps(run.world);
  run.play('retry idle*109');
  expect([steps(run.world), isIn(run.world.horde, 'waiting')]).toEqual([from, true]);
  expect(run.ticksOf('bombed')).toEqual([]);
  expect(steps(run.play('idle').world)).toBe(from + 1);
});

test('later waves start lower, and after the ninth the list repeats', () => {
  const run = battle('1', { endless: 'yes' });
  const drops = [2, 3, 4, 5, 6, 7, 8, 9, 10].map(
    (next) => run.fightUntil(({ wave }) => wave === next).first.y - 64,
  );
  expect(drops).toEqual([24, 40, 48, 48, 48, 56, 56, 56, 24]);
});

test('the march is four notes in turn', () => {
  const types = notes(battle('11111111').play('idle*50')).map(({ type }) => type);
  expect(types).toEqual(['march1', 'march2', 'march3', 'march4', 'march1']);
});

test('the march quickens as the horde thins, to a note every 5 ticks', () => {
  const run = battle('11111111111 11111111111');
  const beats = [22, 10, 1].map((left) => {
    run.fightUntil(({ invaders }) => invaders.length === left).play('idle*80');
    return gaps(notes(run).map(({ tick }) => tick)).at(-1);
  });
  expect(beats).toEqual([22, 10, 5]);
});
