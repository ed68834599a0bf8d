import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatInputs } from '@/lib/engine/input';
import { pizza } from '@/lib/games/pizza';
import { anyHolds, seeded } from '@/tests/support/worlds';
import { bodiesInWalls } from './contract';
import { agile } from './ride';

const LEGEND = {
  A: 'captain',
  W: 'owl',
  L: 'slicer',
  m: 'platform(3,0)',
  l: 'platform(0,-4)',
  d: 'platform(-2,3)',
  b: 'bat(2,2)',
};
const cell = fc.noBias(
  fc.constantFrom(...`${'.'.repeat(60)}${'#'.repeat(16)}==^~%s$+Ctiuhgbmldw/<>qVD|xzrca`),
);
const row = fc.string({ unit: cell, minLength: 14, maxLength: 14 });
const clutter = fc.array(row, { minLength: 7, maxLength: 7 });

test('no clutter of tiles and entities makes the rules throw, or puts a body in a wall', () => {
  const check = (rows, boss, invincible, holds) => {
    const top = `..@.......${boss}...`;
    const drawing = ['.', '.', top, ...rows].join(' ');
    const run = agile(drawing, { legend: LEGEND, setup: { invincible } });
    const stuck = run.trace(formatInputs(holds, pizza.buttons), () => bodiesInWalls(run.world));
    expect(stuck.flat()).toEqual([]);
    const units = [run.world.rider, ...run.world.things].flatMap(({ x, y }) => [x, y]);
    expect(units.filter((unit) => !Number.isInteger(unit))).toEqual([]);
  };
  const property = fc.property(
    clutter,
    fc.constantFrom(...'..KAWL'),
    fc.boolean(),
    anyHolds(pizza, 40),
    check,
  );
  fc.assert(property, seeded(100));
});
