/** An area is drawn in square patches, so that a stroke redraws only those that it touches. */

import { memo, useId, type ReactElement } from 'react';
import { eachRun } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import type { Bounds } from '@/lib/editor/camera';
import { crop, sizeOf, type Cell, type Grid, type Region, type Size } from '@/lib/editor/grid/grid';
import type { GridArea } from '@/lib/editor/grid/pack';
import { clamp } from '@/lib/engine/numbers';
import { symbolsIn, type Figure, type GridLook, type PatchProps, type Tile } from './look';

/** With more cells than this in reach of the view, each is a flat colour. */
const MOST_DETAILED_CELLS = 9000;
/** More figures of one kind than this in a patch are shrunk into their cells, and drawn as one path. */
const MOST_FIGURES = 60;

const cellsPath = (x: number, y: number, length: number, cell: Size): string =>
  `M${x * cell.width} ${y * cell.height}h${length * cell.width}v${cell.height}h${-length * cell.width}z`;

function Crowd({
  figure,
  cells,
  cell,
}: {
  figure: Figure;
  cells: Cell[];
  cell: Size;
}): ReactElement {
  const id = useId();
  const { art } = figure;
  if (cells.length > MOST_FIGURES) {
    const viewBox = `0 0 ${Math.max(art.width, cell.width)} ${Math.max(art.height, cell.height)}`;
    return (
      <>
        <pattern {...{ id, viewBox }} {...cell} patternUnits="userSpaceOnUse">
          <PixelImage art={art} />
        </pattern>
        <path d={cells.map(({ x, y }) => cellsPath(x, y, 1, cell)).join('')} fill={`url(#${id})`} />
      </>
    );
  }
  return (
    <>
      <defs>
        <g id={id}>
          <PixelImage {...figure} />
        </g>
      </defs>
      {cells.map(({ x, y }) => (
        <use key={`${x} ${y}`} href={`#${id}`} x={x * cell.width} y={y * cell.height} />
      ))}
    </>
  );
}

function flatPaths(grid: Grid, cell: Size): Map<string, string> {
  const paths = new Map<string, string>();
  grid.forEach((row, y) =>
    eachRun(row, (symbol, x, length) =>
      paths.set(symbol, (paths.get(symbol) ?? '') + cellsPath(x, y, length, cell)),
    ),
  );
  return paths;
}

type Layer = 'flat' | 'terrain' | 'figures';

interface LayerProps<S> extends PatchProps<S> {
  readonly layer: Layer;
  readonly look: GridLook<S>;
  readonly tiles: readonly Tile[];
}

function PatchLayer<S>({ layer, look, tiles, ...patch }: LayerProps<S>): ReactElement {
  if (layer === 'terrain') return <look.Terrain {...patch} />;
  if (layer === 'flat') {
    const paths = flatPaths(patch.grid, look.cell);
    return (
      <>
        {tiles.map(
          ({ symbol, colour }) =>
            paths.has(symbol) && <path key={symbol} d={paths.get(symbol)} fill={colour} />,
        )}
      </>
    );
  }
  const found = symbolsIn(patch.grid, patch.inner);
  return (
    <>
      {tiles.map(({ symbol, name, figure }) => {
        const cells = found.get(symbol);
        return (
          figure &&
          cells && (
            <g key={symbol} data-tile={name}>
              <Crowd {...{ figure, cells }} cell={look.cell} />
            </g>
          )
        );
      })}
      {look.Notes && <look.Notes {...patch} />}
    </>
  );
}

/** A patch is cut afresh for each drawing, so it is compared by what it holds. */
const Patch = memo(
  PatchLayer,
  (a, b) =>
    a.settings === b.settings &&
    a.place === b.place &&
    a.grid.length === b.grid.length &&
    a.grid.every((row, y) => row === b.grid[y]),
) as typeof PatchLayer;

/** The patches, of some `size`, that the visible part of the surface reaches into. */
function patchesIn(visible: Bounds, grid: Grid, cell: Size, size: number): Region[] {
  const { width, height } = sizeOf(grid);
  const starts = (from: number, to: number, length: number): number[] => {
    const [first = 0, last = 0] = [from, to].map((end) => clamp(end, 0, length));
    const skipped = Math.floor(first / size);
    return Array.from(
      { length: Math.ceil(last / size) - skipped },
      (_, step) => (skipped + step) * size,
    );
  };
  return starts(visible.top / cell.height, visible.bottom / cell.height, height).flatMap((y) =>
    starts(visible.left / cell.width, visible.right / cell.width, width).map((x) => ({
      x,
      y,
      width: Math.min(size, width - x),
      height: Math.min(size, height - y),
    })),
  );
}

interface Props<S> {
  readonly area: GridArea<S>;
  readonly look: GridLook<S>;
  readonly tiles: readonly Tile[];
  readonly visible: Bounds;
}

export function Patches<S>({ area, look, tiles, visible }: Props<S>): ReactElement {
  const { cell, patch } = look;
  const regions = patchesIn(visible, area.grid, cell, patch.size);
  const isFlat =
    regions.reduce((sum, { width, height }) => sum + width * height, 0) > MOST_DETAILED_CELLS;
  const margin = isFlat ? 0 : patch.margin;
  const layers: Layer[] = isFlat ? ['flat'] : ['terrain', 'figures'];
  const cut = regions.map((region) => {
    const inner = { ...region, x: Math.min(margin, region.x), y: Math.min(margin, region.y) };
    const origin = { x: region.x - inner.x, y: region.y - inner.y };
    const size = { width: inner.x + inner.width + margin, height: inner.y + inner.height + margin };
    return { origin, inner, grid: crop(area.grid, { ...origin, ...size }) };
  });
  return (
    <>
      {layers.flatMap((layer) =>
        cut.map(({ origin: { x, y }, inner, grid }) => (
          <g
            key={`${layer} ${x} ${y}`}
            transform={`translate(${x * cell.width} ${y * cell.height})`}
          >
            <Patch {...area} {...{ layer, look, tiles, grid, inner }} />
          </g>
        )),
      )}
    </>
  );
}
