import { expect, it } from 'vitest';
import { layOutHint } from '@/components/games/invaders/hud/hint';
import type { Level } from '@/lib/games/invaders/format/level';
import { HORDE } from '@/lib/games/invaders/tuning';

const stage = (hint: string, drop = 0): Level =>
  ({
    hint,
    drop,
    bunkers: 4,
    mothership: 0,
    waves: [],
    formation: [['1'], ['1']],
  }) as Partial<Level> as Level;
const lines = (hint: string): string[] => layOutHint(stage(hint)).map(({ text }) => text);

it('breaks a long hint at its punctuation, and leaves a short one whole', () => {
  expect(lines('Left and right to move, space to fire')).toEqual([
    'Left and right to move,',
    'space to fire',
  ]);
  expect(lines('They never stop. Do you?')).toEqual(['They never stop. Do you?']);
  expect(lines('')).toEqual([]);
});

it('cuts a word that is wider than the field', () => {
  expect(lines('x'.repeat(40)).map(({ length }) => length)).toEqual([34, 6]);
});

it('goes above a formation that starts low', () => {
  expect(layOutHint(stage('Hello'))[0]?.y).toBeGreaterThan(HORDE.top + 2 * HORDE.cell);
  expect(layOutHint(stage('Hello', 80))[0]?.y).toBeLessThan(HORDE.top + 80);
});
