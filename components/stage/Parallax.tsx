import { useId, type ReactElement } from 'react';
import { Layer } from './Layer';
import { PixelImage } from './PixelImage';
import type { Art } from './pixel-art';
import { useStage } from './stage-context';
import type { Point } from './viewport';

/** Climbing sinks the scenery by at most this share of the view, so a tall map keeps its skyline. */
const MOST_SINK = 0.5;

/** Draws `art` side by side until it covers `width`. */
export function Frieze({ art, width, y }: { art: Art; width: number; y?: number }): ReactElement {
  const id = useId();
  const copies = Math.max(0, Math.ceil(width / art.width) - 1);
  return (
    <>
      <g id={id}>
        <PixelImage art={art} y={y} />
      </g>
      {Array.from({ length: copies }, (_, copy) => (
        <use key={copy} href={`#${id}`} x={(copy + 1) * art.width} />
      ))}
    </>
  );
}

/** Scenery that stands on the bottom of the view. At `depth` 0 it is fixed, and at 1 it is terrain. */
export function Parallax({ art, depth }: { art: Art; depth: number }): ReactElement {
  const { viewport, bounds } = useStage();
  const width = viewport.width + art.width;
  const climb = bounds.height - viewport.height;
  const sinking = depth * Math.min(1, (viewport.height * MOST_SINK) / Math.max(climb, 1));

  const scroll = ({ x, y }: Point): Point => ({
    x: Math.max(0, x * depth) % art.width,
    y: art.height - viewport.height - Math.max(0, climb - y) * sinking,
  });

  return (
    <Layer distant size={{ width, height: art.height }} scroll={scroll}>
      <Frieze art={art} width={width} />
    </Layer>
  );
}
