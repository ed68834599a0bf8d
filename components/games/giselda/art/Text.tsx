import { memo, type ReactElement } from 'react';
import { PixelImage } from '@/components/stage/PixelImage';
import { GLYPH, toAscii } from './font';
import { printText, SHADED, type Inks } from './print';

interface Props {
  /** It may have several lines. */
  readonly text: string;
  readonly column: number;
  readonly row: number;
  readonly ink: string;
  /** The colours of particular characters. Keep it the same object. */
  readonly accents?: Inks[1];
  /** Whether it is a picture with a body, and not words. */
  readonly shaded?: boolean;
  /** How many times its usual size it is drawn, from its top left corner. */
  readonly scale?: number;
  /** What a screen reader says, where the characters are a picture. Empty for decoration. */
  readonly label?: string;
}

/** Characters at a cell of the grid, inside an `<svg>`. */
export const Text = memo(function Text({
  text,
  column,
  row,
  ink,
  accents,
  shaded,
  scale = 1,
  label = text,
}: Props): ReactElement {
  const art = printText(text.split('\n').map(toAscii), [ink, accents], shaded ? SHADED : undefined);
  return (
    <g
      transform={scale === 1 ? undefined : `scale(${scale})`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <PixelImage art={art} x={(column * GLYPH.width) / scale} y={(row * GLYPH.height) / scale} />
    </g>
  );
});

/** An empty box of characters, with a heading in its top edge. */
export function border(columns: number, rows: number, heading = ''): string {
  const edge = (text: string): string => `+${text.padEnd(columns - 2, '-')}+`;
  const side = `|${' '.repeat(columns - 2)}|`;
  return [edge(heading && `-[ ${heading} ]`), ...Array<string>(rows - 2).fill(side), edge('')].join(
    '\n',
  );
}
