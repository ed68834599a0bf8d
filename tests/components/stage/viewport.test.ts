import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Camera } from '@/components/stage/camera';
import { textPath } from '@/components/stage/glyphs';
import { between, fitViewport } from '@/components/stage/viewport';

const framing = { bounds: { width: 2000, height: 400 }, view: { width: 480, height: 304 } };

it('fits any box, shows the whole view, and keeps tiles on whole device pixels', () => {
  const side = fc.integer({ min: 200, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 1.25, 1.5, 2, 3), (width, height, ratio) => {
      const viewport = fitViewport({ width, height }, ratio, framing);
      expect(viewport.width * viewport.scale).toBeLessThanOrEqual(width + 1e-6);
      expect(viewport.height * viewport.scale).toBeLessThanOrEqual(height + 1e-6);
      expect(viewport.width).toBeGreaterThanOrEqual(framing.view.width - 1);
      expect(Number.isInteger(viewport.density * 16)).toBe(true);
    }),
    { seed: 1 },
  );
});

it('draws a move between its ticks, and a leap across the map at once', () => {
  expect(between({ x: 0, y: 0 }, { x: 4, y: 8 }, 0.25)).toEqual({ x: 1, y: 2 });
  expect(between({ x: 0, y: 0 }, { x: 400, y: 0 }, 0.25)).toEqual({ x: 400, y: 0 });
});

it('never looks past the edge of the scene', () => {
  const { view, bounds } = framing;
  expect(new Camera().follow({ x: 0, y: 0, lead: -70 }, 1, view, bounds)).toEqual({ x: 0, y: 0 });
  expect(new Camera().follow({ x: 2000, y: 900, lead: 70 }, 1, view, bounds)).toEqual({
    x: 1520,
    y: 96,
  });
});

it('has a glyph of its own for every letter, digit and mark', () => {
  const characters = [..."abcdefghijklmnopqrstuvwxyz0123456789.,:;!?'-+=/()×"];
  const paths = new Set(characters.map((character) => textPath(character, 0, 0)));
  expect(paths.has('')).toBe(false);
  expect(paths.size).toBe(characters.length);
});
