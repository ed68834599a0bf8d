import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, slide, sweep, touches } from '@/lib/engine/collision';
import { seeded } from '@/tests/support/worlds';

const post = { size: 8, has: (column, row) => column === 2 && row === 0 };
const box = (x, y) => ({ x, y, width: 4, height: 4 });

test('boxes that only share an edge do not overlap, and do not touch a cell', () => {
  expect([4, 3].map((x) => overlaps(box(0, 0), box(x, 0)))).toEqual([false, true]);
  expect([12, 13, 23, 24].map((x) => touches(post, box(x, 0)))).toEqual([false, true, true, false]);
});

test('no speed carries a box through a wall', () => {
  expect([sweep(post, box(0, 0), 'x', 1e6), sweep(post, box(99, 0), 'x', -1e6)]).toEqual([12, -75]);
});

test('a cell that a box is already in does not stop it', () => {
  expect(sweep(post, box(18, 0), 'x', 20)).toBe(20);
});

test('a slide ends where moving one unit at a time would', () => {
  const near = (reach) => fc.noBias(fc.integer({ min: -reach, max: reach }));
  const length = fc.integer({ min: 1, max: 20 });
  const walls = fc.array(fc.tuple(near(5), near(5)), { minLength: 10, maxLength: 20 });
  const bodies = fc.record({ x: near(40), y: near(40), width: length, height: length });
  const check = (cells, body, axis, distance) => {
    const grid = { size: 8, has: (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y) };
    fc.pre(!touches(grid, body));
    const goal = body[axis] + distance;
    let end = body[axis];
    const way = Math.sign(distance);
    while (end !== goal && !touches(grid, { ...body, [axis]: end + way })) end += way;
    const moved = { ...body };
    expect(slide(grid, moved, axis, distance)).toBe(end !== goal);
    expect(moved).toEqual({ ...body, [axis]: end });
  };
  fc.assert(fc.property(walls, bodies, fc.constantFrom('x', 'y'), near(90), check), seeded(1000));
});
