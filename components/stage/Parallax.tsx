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
  /** From back to front. They move as one, since each layer costs a blend of the whole view. */
  readonly arts: readonly [Art, ...Art[]];
  /** At 0 it is fixed, and at 1 it moves as terrain does. */
  readonly depth: number;
  /** Colours from top to bottom, behind the art. */
  readonly sky?: readonly string[];
}

/** Scenery that stands on the bottom of the view. */
export function Parallax({ arts, depth, sky }: Props): ReactElement {
  const { viewport, bounds } = useStage();
  // One picture repeats, so the layer can jump back by its width. Several need the whole journey.
  const period = arts.length === 1 ? arts[0].width : Math.ceil(bounds.width * depth);
  const width = viewport.width + period;
  const climb = bounds.height - viewport.height;
  const sinking = depth * Math.min(1, (viewport.height * MOST_SINK) / Math.max(climb, 1));
  const tallest = Math.max(...arts.map((art) => art.height));
  const height = sky ? Math.ceil(viewport.height + climb * sinking) : tallest;

  const scroll = ({ x, y }: Point): Point => ({
    x: Math.max(0, x * depth) % period,
    y: height - viewport.height - clamp(climb - y, 0, climb) * sinking,
  });

  const background = sky && `linear-gradient(${sky.join()}) ${sky[0]}`;
  return (
    <Layer distant size={{ width, height }} {...{ scroll, background }}>
      {arts.map((art, place) => (
        <RepeatedArt key={place} art={art} width={width} y={height - art.height} />
      ))}
    </Layer>
  );
}
