import { memo, type ReactElement } from 'react';
import type { Art } from './pixel-art';

interface Props {
  readonly art: Art;
  readonly x?: number;
  readonly y?: number;
}

const PEN = {
  fill: 'none',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  shapeRendering: 'geometricPrecision',
} as const;

/** Draws pixel art inside an `<svg>`, with its top left corner at (`x`, `y`). */
export const PixelImage = memo(function PixelImage({ art, x = 0, y = 0 }: Props): ReactElement {
  return (
    <g transform={x || y ? `translate(${x} ${y})` : undefined}>
      {art.paths.map(({ colour, d, pen }, index) => (
        <path
          key={index}
          d={d}
          {...(pen ? { ...PEN, stroke: colour, strokeWidth: pen } : { fill: colour })}
        />
      ))}
    </g>
  );
});
