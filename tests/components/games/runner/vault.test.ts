import { expect, it } from 'vitest';
import { placeDecor } from '@/components/games/runner/scene/decor';
import { layOut, type BoxShape } from '@/components/games/runner/layout';
import { coatsOf } from '@/components/games/runner/scene/Vault';
import { textWidth } from '@/components/stage/glyphs';
import { gridOf } from '@/lib/games/runner/world/grid';
import type { Level, Tile } from '@/lib/games/runner/format/level';

const level = (parts: Partial<Level>): Level =>
  ({ name: 'Test', hint: '', number: 1, variant: 'classic', ...parts }) as Level;

/** What is painted on a small board with a tile in its middle. */
function paint(middle: Tile, revealed = false): unknown[] {
  const tiles = Array<Tile>(9).fill('air').fill('brick', 3, 6).fill(middle, 4, 5);
  const coats = coatsOf(gridOf(level({ width: 3, height: 3, tiles }), revealed));
  return coats.flatMap((coat) => tiles.map((_, at) => coat(at % 3, Math.floor(at / 3))));
}

it('paints a false brick exactly as a brick', () => {
  expect(paint('falseBrick')).toEqual(paint('brick'));
  expect(paint('solid')).not.toEqual(paint('brick'));
});

it('paints a hidden ladder as air, and once revealed unlike any other', () => {
  expect(paint('hiddenLadder')).toEqual(paint('air'));
  expect(paint('hiddenLadder', true)).not.toEqual(paint('air'));
  expect(paint('hiddenLadder', true)).not.toEqual(paint('ladder'));
});

it.each(['wide', 'narrow', 'upright'] as const)(
  'keeps the HUD and the hint off the board in a box that is %s',
  (shape) => {
    const hint = 'Dig the brick beside you, let the hound fall in, and run over its head.';
    const layout = layOut(level({ width: 10, height: 10, hint }), shape);
    const { grid, bounds, header, footer, closest } = layout;
    expect(grid.y).toBeGreaterThanOrEqual(header);
    expect(grid.y + grid.height).toBeLessThanOrEqual(bounds.height - footer);
    expect(layout.hint.join(' ')).toBe(hint);
    for (const line of layout.hint) expect(textWidth(line)).toBeLessThan(closest!.width);
  },
);

it('shows an ordinary board whole, and scrolls a huge one', () => {
  const ordinary = layOut(level({ width: 32, height: 22 }), 'wide');
  expect(ordinary.view).toEqual(ordinary.bounds);
  expect(layOut(level({ width: 512, height: 256 }), 'wide').view.width).toBeLessThan(600);
});

it('gives a narrow board a scene no wider than itself, so that it is drawn larger', () => {
  expect(layOut(level({ width: 22, height: 12 }), 'wide').view.width).toBe(22 * 16 + 8);
});

it('hangs fittings so that none gives away a false brick or a hidden ladder', () => {
  const room = (floor: Tile, open: Tile): Level => {
    const tiles = Array.from({ length: 400 }, (_, at) => (at % 100 < 20 ? floor : open));
    return level({ width: 20, height: 20, tiles });
  };
  const plain = placeDecor(room('brick', 'air'));
  expect(new Set(plain.map(({ fitting }) => fitting)).size).toBe(3);
  expect(placeDecor(room('falseBrick', 'hiddenLadder'))).toEqual(plain);
  expect(placeDecor(room('brick', 'brick'))).toEqual([]);
});

it('has a floor plan only in an upright box, for a board that is wider than it', () => {
  const plan = (width: number, shape: BoxShape) =>
    layOut(level({ width, height: 16 }), shape).minimapTop;
  expect(plan(28, 'upright')).toBeGreaterThan(0);
  expect([plan(14, 'upright'), plan(512, 'upright'), plan(28, 'narrow')]).toEqual([
    null,
    null,
    null,
  ]);
});
