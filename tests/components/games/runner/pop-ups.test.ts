import { expect, it } from 'vitest';
import { PIXEL } from '@/components/games/runner/sprites';
import { POP_UPS } from '@/components/games/runner/scene/effects';
import { keptOnGrid, POP_UP_CLIMB } from '@/components/games/runner/scene/pop-ups';
import { textWidth } from '@/components/stage/glyphs';

const BOARD = { width: 320, height: 160 };
const cueAt = (type: string, x: number, y: number) => ({
  type,
  x: x * PIXEL,
  y: y * PIXEL,
  value: 250,
});

it.each(Object.entries(POP_UPS))(
  '%s in a top corner is shown under its cell',
  (type, { popUp }) => {
    const half = textWidth(popUp?.text ?? '250') / 2;
    for (const { x, y } of keptOnGrid([cueAt(type, 8, 8), cueAt(type, 312, 8)], BOARD)) {
      expect(y / PIXEL + (popUp?.drop ?? 0) - POP_UP_CLIMB).toBeGreaterThanOrEqual(16);
      expect(Math.abs(x / PIXEL - BOARD.width / 2) + half).toBeLessThanOrEqual(BOARD.width / 2);
    }
  },
);

it("keeps a gift's words above its score", () => {
  const [words, score] = keptOnGrid([cueAt('giftPoints', 99, 8), cueAt('scored', 99, 8)], BOARD);
  expect(words?.y).toBe(score?.y);
});

it('leaves a pop-up that has room where it is', () => {
  const cues = [cueAt('giftTime', 160, 80)];
  expect(keptOnGrid(cues, BOARD)).toEqual(cues);
});
