/** @module-tag slow */

import { expect, test } from 'vitest';
import { battle, changes, CLASSIC, isIn } from './battle';

const flying = ({ saucer }) => isIn(saucer, 'flying');
/** Narrow, so that it is slow to land and leaves most of the sky clear. */
const COLUMN = '1111 1111 1111';

test('the saucer crosses every 25 seconds', () => {
  const run = battle(CLASSIC, { saucer: 'yes' });
  expect(run.until(flying).world.tick).toBe(1500);
  expect(run.until((world) => !flying(world)).world.saucer.x).toBeGreaterThan(224);
  expect(run.until(flying).world.tick).toBe(3000);
});

test.each([
  [8, true],
  [7, false],
])('with %i invaders left, that the saucer comes is %s', (count, comes) => {
  const run = battle('1'.repeat(count), { saucer: 'yes' });
  expect(run.trace('idle*1600', flying).includes(true)).toBe(comes);
});

test('after an odd number of shots, the saucer comes from the right', () => {
  const run = battle(COLUMN, { saucer: 'yes' }).play('left*90 fire').until(flying);
  expect(run.world.saucer).toMatchObject({ heading: -1, x: expect.closeTo(224, -1) });
});

/** Wastes shots on the sky, so that the one which hits the saucer is the `nth`. */
function hitSaucerWith(nth) {
  const run = battle(COLUMN, { saucer: 'yes' }).moveTo(20);
  while (run.world.shotsFired < nth - 1) run.snipe('missed');
  return run.moveTo(111).until(flying).snipe('saucerHit');
}

test.each(
  [50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100]
    .map((points, index) => [index + 1, points])
    .concat([[23, 300]]),
)('hit by shot %i of the wave, the saucer is worth %i', (nth, points) => {
  expect(hitSaucerWith(nth).world.score).toBe(points);
});

test('the saucer shows its score where it died', () => {
  const run = hitSaucerWith(1);
  const { x } = run.world.saucer;
  const phase = ({ saucer }) => ['dying', 'showingScore', 'away'].find((is) => isIn(saucer, is));
  expect(changes(run.trace('idle*100', phase))).toEqual(['dying', 'showingScore', 'away']);
  expect(run.world.saucer).toMatchObject({ x, points: 50 });
});
