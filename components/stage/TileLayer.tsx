import { memo, useId, type ReactElement } from 'react';
import { PixelImage } from './PixelImage';
import { eachRun, type Art } from './pixel-art';

/** One coat of paint over a grid: the art for a cell, if any. Art larger than a cell tiles across. */
export type Coat = (column: number, row: number) => Art | undefined;

interface Props {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  /** Painted in order, the first at the back. */
  readonly coats: readonly Coat[];
}

function outlines(coat: Coat, { columns, rows, tileSize }: Props): Map<Art, string> {
  const byArt = new Map<Art, string>();
  for (let row = 0; row < rows; row++) {
    const cells = Array.from({ length: columns }, (_, column) => coat(column, row));
    eachRun(cells, (art, column, length) => {
      if (!art) return;
      const width = length * tileSize;
      const run = `M${column * tileSize} ${row * tileSize}h${width}v${tileSize}h-${width}z`;
      byArt.set(art, (byArt.get(art) ?? '') + run);
    });
  }
  return byArt;
}

/**
 * Draws a grid as one merged path per kind of tile, filled by a pattern. That costs about half of
 * what an element per tile does, and the DOM does not grow with the map.
 */
export const TileLayer = memo(function TileLayer(props: Props): ReactElement {
  const id = useId();
  const fills = props.coats.flatMap((coat) => [...outlines(coat, props)]);
  return (
    <g>
      {fills.map(([art, d], index) => (
        <g key={index}>
          <pattern
            id={id + index}
            width={art.width}
            height={art.height}
            patternUnits="userSpaceOnUse"
          >
            <PixelImage art={art} />
          </pattern>
          <path d={d} fill={`url(#${id + index})`} />
        </g>
      ))}
    </g>
  );
});
