import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { GLYPH, textWidth, wrapText } from '@/components/stage/glyphs';
import { GlyphText } from '@/components/stage/GlyphText';

const drawn = (text) => renderToStaticMarkup(<GlyphText text={text} x={0} y={0} colour="#fff" />);

test('plain Latin is drawn from the atlas', () => {
  expect(drawn('First order')).toMatch(/^<g.*<path d="M/);
});

test.each(['Château', 'Прыжок', 'قفزة', '跳べ'])('%s is set whole in a real font', (text) => {
  expect(drawn(text)).toMatch(new RegExp(`^<text.*>${text}</text>$`));
});

test('wide characters wrap within the same width as narrow ones', () => {
  const lines = wrapText('跳'.repeat(40), 20);
  expect(lines.join('')).toHaveLength(40);
  expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(20 * GLYPH.advance);
});
