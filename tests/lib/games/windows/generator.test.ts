import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { windows } from '@/lib/games/windows';
import { HOTTEST, Lane } from '@/lib/games/windows/generator/lane';
import { CRATES } from '@/lib/games/windows/generator/pieces/crates';
import { EDGES } from '@/lib/games/windows/generator/pieces/edges';
import { GAPS, HEIGHTS } from '@/lib/games/windows/generator/pieces/jumps';
import { NOTES, POP_UPS, SWITCHES } from '@/lib/games/windows/generator/pieces/pins';
import { Pilot } from '@/lib/games/windows/generator/pilot';

const FRAME = '<Frame x="400" y="137" width="800" height="274" />';

/** A level of one piece, and its route. */
function alone(idea, piece, heat, way) {
  const sketch = { dice: { random: heat }, elements: [], route: [[]], channels: 0 };
  const lane = Object.assign(new Lane(sketch, 400 - 200 * way, 440, way, false), { heat });
  lane.floor(-60, 0);
  lane.stand('PlayerSpawn', -30);
  piece.lay(lane);
  lane.floor(piece.width, piece.width + 60);
  lane.stand('PlayerExit', piece.width + 30);
  lane.go('walk', piece.width + 30);
  const map = [...(idea === EDGES ? [FRAME] : []), ...sketch.elements].join('\n');
  const course = readCourse(windows, { 'level.xml': `<Level><Map>${map}</Map></Level>` });
  return { course, steps: sketch.route.flat() };
}

// The generator throws away a level that fails, so a broken piece would otherwise just vanish.
describe.each([GAPS, HEIGHTS, NOTES, SWITCHES, POP_UPS, CRATES, EDGES])('$subject', (idea) => {
  const cases = idea.pieces.flatMap((piece, index) =>
    [0, HOTTEST].flatMap((heat) =>
      [-1, 1].map((way) => ({
        ...alone(idea, piece, heat, way),
        label: `piece ${index}, heat ${heat}, way ${way}`,
      })),
    ),
  );

  test('are passed by a player who is 12 ticks late and up to 3 ticks out', () => {
    for (const { course, steps, label } of cases) {
      for (const slip of [-3, 0, 3]) {
        const { world } = new Pilot(course, 12, slip).follow(steps.join(';'));
        expect(world.outcome, `${label}, slip ${slip}`).toBe('won');
      }
    }
  });

  test('are not passed by walking', () => {
    for (const { course, steps, label } of cases) {
      expect(new Pilot(course).follow(steps.at(-1)).world.outcome, label).not.toBe('won');
    }
  });
});
