import { useId, type ReactElement } from 'react';
import { clamp } from '@/lib/engine/numbers';
import { Layer } from './Layer';
import { PixelImage } from './PixelImage';
import type { Art } from './pixel-art';
import { useStage } from './stage-context';
import type { Point } from './viewport';

/** Climbing sinks the scenery by at most this share of the view, so a tall map keeps its skyline. */
const MOST_SINK = 0.5;

/** Draws `art` side by side until it covers `width`. */
export function RepeatedArt({
  art,
  width,
  y,
}: {
  art: Art;
  width: number;
  y?: number;
}): ReactElement {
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

interface Props {
  readonly art: Art;
  /** At 0 it is fixed, and at 1 it moves as terrain does. */
  readonly depth: number;
  /** Colours from top to bottom, behind the art. On a layer of their own they would cost a blend. */
  readonly sky?: readonly string[];
}

/** Scenery that stands on the bottom of the view. */
export function Parallax({ art, depth, sky }: Props): ReactElement {
  const { viewport, bounds } = useStage();
  const width = viewport.width + art.width;
  const climb = bounds.height - viewport.height;
  const sinking = depth * Math.min(1, (viewport.height * MOST_SINK) / Math.max(climb, 1));
  const height = sky ? Math.ceil(viewport.height + climb * sinking) : art.height;

  const scroll = ({ x, y }: Point): Point => ({
    x: Math.max(0, x * depth) % art.width,
    y: height - viewport.height - clamp(climb - y, 0, climb) * sinking,
  });

  const background = sky && `linear-gradient(${sky.join()})`;
  return (
    <Layer distant size={{ width, height }} {...{ scroll, background }}>
      <RepeatedArt art={art} width={width} y={height - art.height} />
    </Layer>
  );
}
