/** @module-tag slow */

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { giselda } from '@/lib/games/giselda';
import { BLOCKED_DOORWAY, OUT_AND_BACK } from '@/tests/support/blocked-doorway';
import { shippedLevels } from '@/tests/support/shipped';
import { area, TinyRun } from './tiny';

const CORRIDOR_FLOOR_ROW = 4;

it('version 2 keeps the hero on his side of the wall when a block resets on his doorway', () => {
  const run = new TinyRun(BLOCKED_DOORWAY).play(OUT_AND_BACK);
  expect(run.world.room.area.north).toBe(0);
  expect(run.at[1]).toBeLessThan(CORRIDOR_FLOOR_ROW);
  const [before] = run.at;
  expect(run.play('left*10').at[0]).toBeLessThan(before);
});

it('version 1 still puts him through it', () => {
  expect(new TinyRun(BLOCKED_DOORWAY, { rules: 1 }).play(OUT_AND_BACK).at[1]).toBe(6.5);
});

it('a block that would leave him nowhere to stand stays away', () => {
  const files = {
    '0-0.txt': area('www wcw w.r www wJw www'),
    '0-1.txt': area('www www lPw www w.w www'),
  };
  const run = new TinyRun(files);
  run.until(() => run.at[1] > 7.4, 'down');
  run.until(() => run.world.room.area.east === 1, 'right');
  expect([run.at, run.world.blocks]).toEqual([[7.5, 7.5], []]);
  run.until(() => run.world.room.area.east === 0, 'left');
});

it('version 2 applies to no shipped dungeon, so their boards go on', async () => {
  for (const { course } of await shippedLevels('giselda'))
    expect(course.rulesVersions).toEqual([1]);
  expect(readCourse(giselda, BLOCKED_DOORWAY).rulesVersions).toEqual([1, 2]);
});

it('a dungeon that version 2 does not apply to is entered alike under both', () => {
  const row = fc.string({ unit: fc.constantFrom(...'..wP'), minLength: 3, maxLength: 3 });
  const rooms = fc.sample(fc.tuple(row, row, row, fc.integer({ min: -12, max: 12 })), {
    seed: 14,
    numRuns: 300,
  });
  const outcomes = rooms.map(([top, middle, bottom, sidestep]) => {
    const files = {
      '0-0.txt': area(`wuuuw w${top}w w${middle}w w${bottom}w wwwww wJwww wwwww`),
      '1-0.txt': area('wwwww w.c.w wdddw'),
    };
    const course = readCourse(giselda, files);
    const [first, second] = [1, 2].map((rules) => {
      const run = new TinyRun(files);
      // Forced, since asking for version 2 of a dungeon that it does not affect gives version 1.
      run.world.course = { ...course, rules };
      run.play(`${sidestep < 0 ? 'left' : 'right'}*${Math.abs(sidestep) + 1}`);
      run.until(() => run.world.room.area.north === 0, 'down');
      return JSON.stringify([run.at, run.world.blocks.length]);
    });
    return `${course.rules === 2 ? 'affected' : 'unaffected'}, ${first === second ? 'alike' : 'different'}`;
  });
  expect(outcomes).not.toContain('unaffected, different');
  expect(outcomes).toContain('affected, different');
  expect(outcomes).toContain('unaffected, alike');
});
