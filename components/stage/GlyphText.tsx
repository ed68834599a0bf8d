import { memo, type ReactElement } from 'react';
import { GLYPH, glyphPath, textWidth } from './glyphs';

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

function glyphs(text: string): (ReactElement | null)[] {
  return Array.from(text, (character, index) => {
    const d = glyphPath(character);
    const left = index * GLYPH.advance;
    if (d) return <path key={index} d={d} transform={`translate(${left})`} />;
    if (character === ' ') return null;
    // The atlas is Latin. Other scripts keep their cell, in the browser's own face.
    return (
      <text key={index} x={left} y={GLYPH.height} fontSize={GLYPH.height} fontFamily="monospace">
        {character}
      </text>
    );
  });
}

/** A line of monospaced pixel text, inside an `<svg>`. */
export const GlyphText = memo(function GlyphText(props: Props): ReactElement {
  const { text, x, y, align = 'start', colour, shadow } = props;
  const left = x - Math.round(textWidth(text) * SHARE_BEFORE[align]);
  return (
    <g transform={`translate(${left} ${y})`} role="img" aria-label={text}>
      {shadow && (
        <g fill={shadow} transform="translate(1 1)">
          {glyphs(text)}
        </g>
      )}
      <g fill={colour}>{glyphs(text)}</g>
    </g>
  );
});
