/** @module-tag slow */

import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { Hands } from '@/lib/engine/hands';
import { giselda } from '@/lib/games/giselda';
import { areaText } from '@/lib/games/giselda/generator/area';
import { furnish } from '@/lib/games/giselda/generator/furnish';
import { Pilot } from '@/lib/games/giselda/generator/pilot';
import { ARENAS, LAIRS } from '@/lib/games/giselda/generator/rooms/arenas';
import { HALLS } from '@/lib/games/giselda/generator/rooms/halls';
import { PUZZLES } from '@/lib/games/giselda/generator/rooms/puzzles';
import { THEMES } from '@/lib/games/giselda/generator/themes';
import { DIRECTIONS, WAYS } from '@/lib/games/giselda/level/space';

/** A dungeon that starts in one puzzle room, with a boss beyond it. */
function alone(drawing, theme, heading, kit) {
  const dice = { random: DIRECTIONS.indexOf(heading) };
  const stock = { dice, theme, difficulty: 1, boss: 'O' };
  const lair = { role: 'boss', drawing: LAIRS[0], heading, next: [] };
  const room = furnish({ role: 'trial', drawing, heading, next: [lair] }, stock, true);
  const { x, y } = WAYS[heading];
  const course = readCourse(giselda, {
    'dungeon.txt': kit ? `kit: ${kit}` : '',
    '1-1.txt': areaText(room, dice),
    [`${1 - y}-${1 + x}.txt`]: areaText(furnish(lair, stock, false), dice),
  });
  return { course, dice, tasks: [...room.tasks, { kind: 'leave', way: heading }] };
}

const trials = THEMES.flatMap((theme) =>
  theme.rooms.map((drawing) => ({ drawing, theme, kit: theme.item })),
);
const puzzles = PUZZLES.map((drawing) => ({ drawing, theme: THEMES[0], kit: null }));

test('every drawing is 14 tiles square', () => {
  const drawings = [
    ...HALLS,
    ...ARENAS,
    ...LAIRS,
    ...PUZZLES,
    ...trials.map((each) => each.drawing),
  ];
  for (const { title, tiles } of drawings) {
    const widths = tiles
      .trim()
      .split(/\s+/)
      .map(({ length }) => length);
    expect(widths, title).toEqual(Array(14).fill(14));
  }
});

// The generator throws away a dungeon that fails, so a broken room would otherwise just vanish.
describe.each([...puzzles, ...trials])('the $drawing.title', ({ drawing, theme, kit }) => {
  test('is solved by its script and has no dead end, whichever way it is turned', () => {
    for (const heading of DIRECTIONS) {
      const { course, dice, tasks } = alone(drawing, theme, heading, kit);
      const hands = new Hands(giselda, giselda.start(course, { seed: 0 }));
      const pilot = new Pilot(hands, { lateTicks: 12, slipTicks: 3 }, dice);
      expect(
        tasks.find((task) => !pilot.perform(task)),
        heading,
      ).toBeUndefined();
      expect(giselda.review(course), heading).toEqual([]);
    }
  });

  // A hidden path can be walked without the lantern, by someone who knows where it is.
  test.runIf(kit && drawing.script)('cannot be won without its item', () => {
    for (const heading of DIRECTIONS) {
      const [finding] = giselda.review(alone(drawing, theme, heading, null).course);
      expect(finding?.message, heading).toContain('cannot be won');
    }
  });
});
