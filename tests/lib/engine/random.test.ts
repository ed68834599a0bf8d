import { expect, test } from 'vitest';
import { roll } from '@/lib/engine/random';

const rolls = (dice, count, bound) => Array.from({ length: count }, () => roll(dice, bound));

test('a seed gives the same rolls for ever, since replays depend on them', () => {
  expect(rolls({ random: 7 }, 6, 1000)).toMatchInlineSnapshot(`
    [
      137,
      451,
      998,
      552,
      445,
      270,
    ]
  `);
});

test('a copy of the dice has the same future, and another seed has another', () => {
  const dice = { random: 7 };
  rolls(dice, 3, 10);
  expect(rolls({ ...dice }, 20, 1000)).toEqual(rolls(dice, 20, 1000));
  expect(rolls({ random: 8 }, 20, 1000)).not.toEqual(rolls({ random: 7 }, 20, 1000));
});

test.each([0, 1, 0xffff_ffff])('seed %i rolls each face about evenly, and no other', (random) => {
  const all = rolls({ random }, 6000, 6);
  expect([...new Set(all)].sort()).toEqual([0, 1, 2, 3, 4, 5]);
  for (let face = 0; face < 6; face++) {
    expect(Math.abs(all.filter((each) => each === face).length - 1000)).toBeLessThan(100);
  }
});
