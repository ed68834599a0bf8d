import {
  boundsOf,
  isDecoration,
  type Bounds,
  type Element,
  type Placed,
} from '@/lib/games/windows/format/level';

/** In level pixels. */
export const GRID = 10;

/** What draws an edge to it: the edges of neighbours within `reach`, and otherwise the grid. */
export interface Magnets {
  readonly x: readonly number[];
  readonly y: readonly number[];
  readonly reach: number;
  readonly grid: number;
}

/** Whole pixels, and nothing else. */
export const NO_MAGNETS: Magnets = { x: [], y: [], reach: 0, grid: 1 };

/** The neighbours' edges that a snap lined up with. */
export interface Guides {
  readonly x?: number;
  readonly y?: number;
}

export interface Snapped extends Placed {
  readonly guides: Guides;
}

/** Decorations attract nothing: lining up with them does not matter to play. */
export function magnetsOf(neighbours: readonly Element[], reach: number): Magnets {
  const boxes = neighbours
    .filter((each) => 'width' in each && !isDecoration(each))
    .map((box) => boundsOf([box]));
  return {
    x: boxes.flatMap(({ left, right }) => [left, right]),
    y: boxes.flatMap(({ top, bottom }) => [top, bottom]),
    reach,
    grid: GRID,
  };
}

/** How far to go so that one of `edges` meets a neighbour's, or else the first meets the grid. */
function attractLevel(
  magnets: Magnets,
  axis: 'x' | 'y',
  edges: readonly [number, ...number[]],
): { by: number; guide?: number } {
  let best: { by: number; guide: number } | undefined;
  for (const guide of magnets[axis]) {
    for (const edge of edges) {
      const by = guide - edge;
      if (Math.abs(by) < Math.abs(best?.by ?? magnets.reach)) best = { by, guide };
    }
  }
  return best ?? { by: Math.round(edges[0] / magnets.grid) * magnets.grid - edges[0] };
}

/** The move nearest to `by` that lines a rectangle up. Its left and its foot go on the grid. */
export function snapMove(bounds: Bounds, by: Placed, magnets: Magnets): Snapped {
  const x = attractLevel(magnets, 'x', [bounds.left + by.x, bounds.right + by.x]);
  const y = attractLevel(magnets, 'y', [bounds.bottom + by.y, bounds.top + by.y]);
  return { x: by.x + x.by, y: by.y + y.by, guides: { x: x.guide, y: y.guide } };
}

export function snapPoint(point: Placed, magnets: Magnets): Snapped {
  return snapMove({ left: 0, top: 0, right: 0, bottom: 0 }, point, magnets);
}
