import { memo, type ReactElement } from 'react';
import { GLYPH, hasGlyph, textPath, textWidth } from './glyphs';

interface Props {
  readonly text: string;
  /** The top of the text, at its start, middle or end as `align` says. */
  readonly x: number;
  readonly y: number;
  readonly align?: 'start' | 'middle' | 'end';
  readonly colour: string;
  /** The colour of a drop shadow, for text over scenery. */
  readonly shadow?: string;
}

const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };

/**
 * The atlas is Latin. Other scripts are drawn in the browser's own font, one character to a cell.
 */
function foreign(text: string, x: number, y: number): (ReactElement | null)[] {
  return Array.from(text, (character, place) =>
    character === ' ' || hasGlyph(character) ? null : (
      <text
        key={place}
        x={x + place * GLYPH.advance}
        y={y + GLYPH.height}
        fontSize={GLYPH.height}
        fontFamily="monospace"
      >
        {character}
      </text>
    ),
  );
}

/**
 * A line of monospaced pixel text, inside an `<svg>`. It has no transform, since the browser goes
 * over every transform on the page each time that anything is painted.
 */
export const GlyphText = memo(function GlyphText(props: Props): ReactElement {
  const { text, x, y, align = 'start', colour, shadow } = props;
  const left = x - Math.round(textWidth(text) * SHARE_BEFORE[align]);
  return (
    <g fill={colour} role="img" aria-label={text}>
      {shadow && <path fill={shadow} d={textPath(text, left + 1, y + 1)} />}
      <path d={textPath(text, left, y)} />
      {foreign(text, left, y)}
    </g>
  );
});
