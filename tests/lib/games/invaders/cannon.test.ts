import { expect, test } from 'vitest';
import { centreX } from '@/lib/engine/collision';
import { FIELD } from '@/lib/games/invaders/tuning';
import { battle, campaign, changes, CLASSIC, gaps, stageText, stateOf } from './battle';

test('the cannon starts in the middle of a field of 224 x 256', () => {
  expect(FIELD).toEqual({ width: 224, height: 256 });
  expect(battle('1').world.cannon).toMatchObject({ x: 105, y: 216, width: 13 });
});

test('the cannon moves 1 px a tick, and not at all with both directions held', () => {
  const xs = battle('1').trace('right*2 left*3 left+right', ({ cannon }) => cannon.x);
  expect(xs).toEqual([106, 107, 106, 105, 104, 104]);
});

test('the cannon stops 8 px from either side', () => {
  expect(battle('1').play('left*200').world.cannon.x).toBe(8);
  expect(battle('1').play('right*200').world.cannon.x).toBe(224 - 8 - 13);
});

test('a shot climbs 4 px a tick', () => {
  expect(gaps(battle('1').trace('fire idle*3', ({ shots }) => shots[0].y))).toEqual([-4, -4, -4]);
});

test('only one shot is in the air, and the next follows as soon as it is spent', () => {
  const run = battle('1.........1');
  expect(Math.max(...run.trace('fire idle fire*48', ({ shots }) => shots.length))).toBe(1);
  expect(run.ticksOf('missed')).toEqual([45]);
  expect(run.ticksOf('fired')).toEqual([1, 46]);
});

test('a tap up to 8 ticks before the last shot lands is kept, and an earlier one is not', () => {
  const firings = (wait) =>
    battle('1.........1').play(`fire idle*${wait} fire idle*60`).ticksOf('fired');
  expect(firings(37)).toEqual([1, 46]);
  expect(firings(36)).toEqual([1]);
});

test.each([
  [5, 2],
  [6, 3],
])("a bomb that falls %i px from the cannon's middle leaves %i lives", (gap, lives) => {
  const run = battle(CLASSIC, { bombs: 100 }).untilCue('bombed');
  const [bomb] = run.bombs;
  run.moveTo(centreX(bomb) + gap).until(({ shots }) => !shots.includes(bomb));
  expect(run.lives).toBe(lives);
});

test.each([
  ['1', 10],
  ['2', 20],
  ['3', 30],
  ['A', 40],
  ['P', 50],
])('clearing a "%s" wins the stage, and is worth %i', (breed, points) => {
  const run = battle(breed).fightUntil(({ invaders }) => invaders.length === 0);
  expect(run.world.score).toBe(points);
  expect(run.play('idle*130').world.outcome).toBe('won');
});

test('a kill leaves an explosion for 16 ticks', () => {
  const run = battle('111').snipe('killed');
  const states = run.trace('idle*16', ({ explosions }) => stateOf(explosions[0]));
  expect(changes(states)).toEqual(['bursting', 'fading', 'gone']);
  expect(states.indexOf('gone')).toBe(15);
});

test('a bomb costs one of three lives, and the third ends the game', () => {
  const run = battle(CLASSIC, { bombs: 400 });
  expect(changes(run.trace('idle*5000', () => run.lives))).toEqual([3, 2, 1, 0]);
  expect(run.world.outcome).toBe('lost');
  expect(run.first.y).toBeLessThan(200);
});

test('retry costs a life, and the next cannon starts in the middle', () => {
  const run = battle('1').play('left*70');
  const states = run.trace('retry idle*180', () => run.state);
  expect(changes(states)).toEqual(['dying', 'dead', 'starting', 'alive']);
  expect([run.lives, run.world.cannon.x]).toEqual([2, 105]);
});

test('holding retry costs only one life', () => {
  expect(battle('1').play('retry*400').lives).toBe(2);
});

test('a dying cannon neither moves nor fires', () => {
  const run = battle('1').play('retry left+fire*100');
  expect([run.world.cannon.x, run.world.shotsFired]).toEqual([105, 0]);
});

test("no bombs are dropped in a cannon's first second", () => {
  const run = battle('11111', { bombs: 400, drop: 112 }).play('idle*59');
  expect([run.state, run.ticksOf('bombed')]).toEqual(['starting', []]);
  expect(run.play('idle').state).toBe('alive');
});

test('1,500 points earn one more life, once', () => {
  const run = battle('33333333333 33333333333', { endless: 'yes' }).fightUntil(
    ({ score }) => score >= 1500,
  );
  expect(run.lives).toBe(3);
  expect(run.play('idle').lives).toBe(4);
  expect(run.fightUntil(({ score }) => score > 3000).lives).toBe(4);
  expect(run.ticksOf('extraLife')).toHaveLength(1);
});

test('a playlist carries lives and score from stage to stage', () => {
  const run = campaign(stageText('1'), stageText('3')).play('retry');
  run.fightUntil(({ outcome }) => outcome === 'won');
  expect([run.world.levelIndex, run.world.score, run.lives]).toEqual([1, 40 + 2 * (200 + 500), 2]);
});
