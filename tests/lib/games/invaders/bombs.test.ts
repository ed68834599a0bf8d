import { expect, test } from 'vitest';
import { centreX } from '@/lib/engine/collision';
import { battle, CLASSIC, gaps } from './battle';

const ROW = '11111111111';
const pixels = ({ rows }) =>
  rows.reduce((sum, row) => sum + row.toString(2).split('1').length - 1, 0);
const changedRows = (before, after) =>
  before.rows.flatMap((row, index) => (row === after.rows[index] ? [] : index));

test('at most three bombs are in the air, one of each kind', () => {
  const run = battle(ROW, { bombs: 400, invincible: true });
  const kinds = run.trace('idle*600', () => run.bombs.map(({ kind }) => kind).toSorted());
  expect(Math.max(...kinds.map(({ length }) => length))).toBe(3);
  expect(new Set(kinds.filter(({ length }) => length === 3).map(String))).toEqual(
    new Set(['aimed,plunger,zigzag']),
  );
});

test.each([50, 111, 170])('the aimed bomb comes down the column over a cannon at %i', (x) => {
  const run = battle(CLASSIC, { bombs: 100 }).moveTo(x).untilCue('bombed');
  const [bomb] = run.bombs;
  expect(bomb.kind).toBe('aimed');
  expect(Math.abs(centreX(bomb) - x)).toBeLessThanOrEqual(8);
});

test('only the lowest invader of a column drops bombs', () => {
  const run = battle('3 2 1', { bombs: 100 }).untilCue('bombed');
  expect(run.bombs[0].y - run.first.y).toBeGreaterThanOrEqual(8);
});

test('bombs come more often as the score rises', () => {
  const run = battle('33333333333 33333333333', { bombs: 100, endless: 'yes', invincible: true });
  const reloads = [0, 200, 1000, 2000, 3000].map((mark) => {
    const from = run.fightUntil(({ score }) => score >= mark).world.tick;
    run.play(mark === 0 ? 'idle*400' : 'idle*300');
    return Math.min(...gaps(run.ticksOf('bombed').filter((tick) => tick > from)));
  });
  expect(reloads).toEqual([144, 48, 33, 24, 21]);
});

test('"bombs" scales the rate, and 0 stops them', () => {
  const ticks = (bombs) =>
    battle(ROW, { bombs, invincible: true }).play('idle*500').ticksOf('bombed');
  expect(new Set(gaps(ticks(200)))).toEqual(new Set([72]));
  expect(ticks(0)).toEqual([]);
});

test.each([
  [9, 40],
  [8, 50],
])('with %i invaders left, a bomb falls %i px in 30 ticks', (count, fall) => {
  const run = battle('1'.repeat(count), { bombs: 100 }).untilCue('bombed');
  const from = run.bombs[0].y;
  expect(run.play('idle*30').bombs[0].y - from).toBe(fall);
});

test('a shot and a bomb cancel each other', () => {
  const run = battle(ROW, { bombs: 100 }).untilCue('bombed');
  run.moveTo(centreX(run.bombs[0])).untilCue('cancelled', 'fire');
  expect([run.world.shots, run.world.score, run.lives]).toEqual([[], 0, 3]);
});

test('four bunkers of 22 x 16 stand evenly across the field', () => {
  const { bunkers } = battle('1', { bunkers: 4 }).world;
  expect(bunkers).toMatchObject([27, 76, 126, 175].map((x) => ({ x, width: 22, height: 16 })));
});

test("the cannon's shots erode a bunker from below, until one gets through", () => {
  const run = battle('1.........1', { bunkers: 1 });
  const [whole] = run.world.bunkers;
  const [chipped] = run.untilCue('chipped', 'fire').world.bunkers;
  expect(pixels(whole) - pixels(chipped)).toBeGreaterThan(5);
  expect(changedRows(whole, chipped)).toEqual([6, 7, 8, 9, 10, 11]);
  run.until(() => run.shot?.y < 180, 'fire');
  expect(pixels(run.world.bunkers[0])).toBeGreaterThan(pixels(whole) / 2);
});

test('a bunker stops a bomb, and is eroded from above', () => {
  const run = battle(CLASSIC, { bunkers: 1, bombs: 100 });
  const [whole] = run.world.bunkers;
  const [chipped] = run.untilCue('chipped').world.bunkers;
  expect(pixels(chipped)).toBeLessThan(pixels(whole));
  expect(Math.max(...changedRows(whole, chipped))).toBeLessThan(8);
  expect(run.play('idle*30').lives).toBe(3);
});

test('an invader wipes out the part of a bunker that it walks through', () => {
  const run = battle('1', { bunkers: 1, drop: 120 });
  const [whole] = run.world.bunkers;
  const [{ rows }] = run.until(() => run.first.y === 200).world.bunkers;
  expect(rows).toEqual([...Array(8).fill(0), ...whole.rows.slice(8)]);
});

test('bunkers are renewed each wave', () => {
  const run = battle('111', { bunkers: 2, endless: 'yes' });
  const whole = run.world.bunkers;
  expect(run.moveTo(70).untilCue('chipped', 'fire').world.bunkers).not.toEqual(whole);
  expect(run.fightUntil(({ wave }) => wave === 2).world.bunkers).toEqual(whole);
});
