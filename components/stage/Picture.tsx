import type { ReactElement } from 'react';
import { PixelImage } from './PixelImage';
import type { Art } from './pixel-art';

interface Props {
  readonly art: Art;
  /** Leave it out for decoration. */
  readonly label?: string;
  readonly className?: string;
}

/** Pixel art as an image in a page, sized by CSS. */
export function Picture({ art, label, className }: Props): ReactElement {
  return (
    <svg
      className={className}
      viewBox={`0 0 ${art.width} ${art.height}`}
      shapeRendering="crispEdges"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <PixelImage art={art} />
    </svg>
  );
}
