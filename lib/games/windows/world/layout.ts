import { bottom, overlaps, type Box } from '@/lib/engine/collision';
import { sizeOf, type Element, type Level } from '../format/level';
import { ABYSS, SUB } from '../tuning';

export interface Solid extends Readonly<Box> {
  readonly sticky: boolean;
}

/** A level as the rules see it, in sub-pixels. It never changes, so all worlds share one. */
export interface Layout {
  readonly level: Level;
  readonly solids: readonly Solid[];
  readonly start: Readonly<Box>;
  readonly exit: Readonly<Box>;
  /** A player whose head is below this has fallen out. */
  readonly abyss: number;
}

export function boxOf(element: Element): Box {
  const size = sizeOf(element);
  const edge = (centre: number, half: number): number => Math.round((centre + half) * SUB) || 0;
  const [x, y] = [edge(size.x, -size.width / 2), edge(size.y, -size.height / 2)];
  return {
    x,
    y,
    width: edge(size.x, size.width / 2) - x,
    height: edge(size.y, size.height / 2) - y,
  };
}

export function solidsOf(elements: readonly Element[]): Solid[] {
  return elements.flatMap((each) =>
    each.kind === 'box' ? { ...boxOf(each), sticky: each.sticky } : [],
  );
}

/** A spawn that is inside boxes is stood on top of them. */
function liftClear(spawn: Box, solids: readonly Solid[]): Box {
  const start = { ...spawn };
  for (const solid of solids.toSorted((a, b) => bottom(b) - bottom(a))) {
    if (overlaps(start, solid)) start.y = solid.y - start.height;
  }
  return start;
}

function compile(level: Level): Layout {
  const [spawn, exit] = (['spawn', 'exit'] as const).map((wanted) =>
    level.elements.find(({ kind }) => kind === wanted),
  );
  if (!spawn || !exit) throw new Error(`"${level.name}" lacks a spawn or an exit`);
  const solids = solidsOf(level.elements);
  const ends = { start: liftClear(boxOf(spawn), solids), exit: boxOf(exit) };
  const lowest = [...solids, ends.start, ends.exit].reduce(
    (most, box) => Math.max(most, bottom(box)),
    -Infinity,
  );
  return { level, solids, ...ends, abyss: lowest + ABYSS * SUB };
}

const layouts = new WeakMap<Level, Layout>();

export function layoutOf(level: Level): Layout {
  const layout = layouts.get(level) ?? compile(level);
  layouts.set(level, layout);
  return layout;
}

/**
 * Moves a box along one axis until something stops it, and returns what did. Every solid in its lane
 * is tested against the whole move, so no speed carries it through one. Sticky wins a tie.
 */
export function slideAmong(
  solids: readonly Solid[],
  body: Box,
  axis: 'x' | 'y',
  distance: number,
): Solid | null {
  if (distance === 0) return null;
  const [size, across, breadth] =
    axis === 'x' ? (['width', 'y', 'height'] as const) : (['height', 'x', 'width'] as const);
  let room = Math.abs(distance);
  let stop: Solid | null = null;
  for (const solid of solids) {
    if (
      solid[across] >= body[across] + body[breadth] ||
      body[across] >= solid[across] + solid[breadth]
    )
      continue;
    const gap =
      distance > 0 ? solid[axis] - body[axis] - body[size] : body[axis] - solid[axis] - solid[size];
    if (gap >= 0 && (gap < room || (gap === room && stop !== null && solid.sticky))) {
      room = gap;
      stop = solid;
    }
  }
  body[axis] += Math.sign(distance) * room;
  return stop;
}
