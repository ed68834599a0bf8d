import { bottom, overlaps, type Box } from '@/lib/engine/collision';
import { isPinned, ofKind, sizeOf, type Element, type Level } from './level';
import { ABYSS, SUB, WINDOW } from '../tuning';

export interface Solid extends Readonly<Box> {
  /** A plain box launches the player, a sticky one holds it, and a dull one does neither. */
  readonly surface: 'plain' | 'sticky' | 'dull';
  /** What it stays with: the level, the desk, or the edge of the window that a resize moves. */
  readonly anchor: 'level' | 'desk' | 'edge';
}

export interface Zone extends Readonly<Box> {
  readonly pinned: boolean;
}

export interface Frame {
  /** The window's top left corner in the level. */
  readonly x: number;
  readonly y: number;
  /** The least that the window shrinks to, in desk pixels. */
  readonly least: { readonly width: number; readonly height: number };
}

/**
 * A level as the rules see it, in sub-pixels, with the window in the middle of the desk. It never
 * changes, so all worlds share one.
 */
export interface Layout {
  readonly level: Level;
  /** Its boxes, and the walls that are not pinned. */
  readonly solids: readonly Solid[];
  readonly pinned: readonly Solid[];
  readonly spikes: readonly Zone[];
  readonly frame: Frame | undefined;
  readonly start: Readonly<Box>;
  readonly exit: Zone;
  /** A body whose top is below this has fallen out. */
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

export const solidAt = (
  { x, y, width, height }: Box,
  surface: Solid['surface'],
  anchor: Solid['anchor'],
): Solid => ({ x, y, width, height, surface, anchor });

/** `overlaps` for solids alone, which is faster because they all have one shape. */
export const collide = (a: Solid, b: Solid): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function solidsOf(elements: readonly Element[]): Solid[] {
  return elements.flatMap((each) => {
    if (each.kind === 'wall') return solidAt(boxOf(each), 'dull', each.pinned ? 'desk' : 'level');
    if (each.kind !== 'box') return [];
    return solidAt(boxOf(each), each.sticky ? 'sticky' : 'plain', 'level');
  });
}

function frameOf({ elements, zoom }: Level): Frame | undefined {
  const [frame] = ofKind(elements, 'frame');
  if (!frame) return undefined;
  const { x, y } = boxOf(frame);
  const least = (side: 'width' | 'height'): number =>
    Math.min(Math.round(frame[side] * zoom), WINDOW[side]);
  return { x, y, least: { width: least('width'), height: least('height') } };
}

export const isResizable = ({ frame }: Layout): boolean =>
  !!frame && (frame.least.width < WINDOW.width || frame.least.height < WINDOW.height);

export const hasSurface = ({ solids }: Layout, wanted: Solid['surface']): boolean =>
  solids.some(({ surface }) => surface === wanted);

const zoneOf = (element: Element): Zone => ({ pinned: isPinned(element), ...boxOf(element) });

/** A spawn that is inside boxes is stood on top of them. */
function liftClear(spawn: Box, solids: readonly Box[]): Box {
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
  const shutGates = ofKind(level.elements, 'gate').filter(({ open }) => !open);
  const start = liftClear(boxOf(spawn), [...solids, ...shutGates.map(boxOf)]);
  const frame = frameOf(level);
  const lowest = [...solids, start, boxOf(exit), ...shutGates.map(boxOf)].reduce(
    (most, box) => Math.max(most, bottom(box)),
    frame ? frame.y + Math.ceil((WINDOW.height * SUB) / level.zoom) : -Infinity,
  );
  return {
    level,
    solids: solids.filter(({ anchor }) => anchor === 'level'),
    pinned: solids.filter(({ anchor }) => anchor === 'desk'),
    spikes: ofKind(level.elements, 'spikes').map(zoneOf),
    frame,
    start,
    exit: zoneOf(exit),
    abyss: lowest + ABYSS * SUB,
  };
}

const layouts = new WeakMap<Level, Layout>();

export function layoutOf(level: Level): Layout {
  const layout = layouts.get(level) ?? compile(level);
  layouts.set(level, layout);
  return layout;
}
