import { expect, test } from 'vitest';
import { blindPatterns, playBlind } from '@/lib/games/invaders/generator/blind';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';

const levels = await shippedLevels('invaders');
const STEP = fullSize ? 1 : 60;

/** The best spot to stand in on some stages. At full size they are among the rest. */
const LUCKIEST = {
  '01-first-contact': 'right*71',
  '02-spearhead': 'right*74',
  '03-shield-wall': 'left+fire*68',
  '05-birds-of-prey': 'right*38',
  '06-ghost-story': 'right+fire*76',
  '07-at-the-gates': 'left+fire*89',
};

function earningSilver({ id, course }, silver = course.marks[1]) {
  const all = blindPatterns(STEP, course.levels[0].level.weapons.length > 0);
  const patterns = all.filter((_, place) => fullSize || place % 2 === 0);
  if (LUCKIEST[id]) patterns.push({ opening: LUCKIEST[id], repeated: 'fire' });
  return patterns.filter((pattern) => playBlind(course, pattern).score >= silver);
}

test('blind play is noticed when it earns silver, as it did by the marks of release 1.0.0', () => {
  expect(earningSilver(levels[0], 730)).not.toEqual([]);
}, 300_000);

test.each(levels)(
  '$id gives no silver for firing while standing or sweeping',
  (level) => {
    expect(earningSilver(level)).toEqual([]);
  },
  300_000,
);
