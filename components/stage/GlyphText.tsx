import { memo, type ReactElement } from 'react';
import { FONT_SIZE, GLYPH, hasGlyphs, textPath, textWidth } from './glyphs';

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

export const leftOf = ({ text, x, align = 'start' }: Props): number =>
  x - Math.round(textWidth(text) * SHARE_BEFORE[align]);

/** A line that the atlas cannot draw is set whole in the browser's font, which joins its letters. */
function FontText({ text, x, y, align = 'start', colour, shadow }: Props): ReactElement {
  return (
    <text
      x={x}
      y={y + GLYPH.height}
      textAnchor={align}
      fill={colour}
      stroke={shadow}
      paintOrder="stroke"
      fontSize={FONT_SIZE}
      fontFamily="monospace"
      fontWeight="bold"
      role="img"
      aria-label={text}
    >
      {text}
    </text>
  );
}

/**
 * A line of monospaced pixel text, inside an `<svg>`. It has no transform, since the browser goes
 * over every transform on the page each time that anything is painted.
 */
export const GlyphText = memo(function GlyphText(props: Props): ReactElement {
  const { text, y, colour, shadow } = props;
  if (!hasGlyphs(text)) return <FontText {...props} />;
  const left = leftOf(props);
  return (
    <g fill={colour} role="img" aria-label={text}>
      {shadow && <path fill={shadow} d={textPath(text, left + 1, y + 1)} />}
      <path d={textPath(text, left, y)} />
    </g>
  );
});
