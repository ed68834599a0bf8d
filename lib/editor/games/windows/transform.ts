import { clamp } from '@/lib/engine/numbers';
import { FURTHEST } from '@/lib/games/windows/format/elements';
import {
  boundsOf,
  type Bounds,
  type Element,
  type Placed,
  type Sized,
} from '@/lib/games/windows/format/level';
import { changeSelected, selectionBounds, type WindowsWork } from './document';

/** A corner or an edge of a rectangle, by its direction from the centre. */
export interface Handle {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
}

export const SMALLEST = 1;

/** Within what a file may hold, and free of the dust that arithmetic leaves. */
const tidy = (value: number, least = -FURTHEST): number =>
  clamp(Math.round(value * 1000) / 1000, least, FURTHEST) || 0;

export const centreOf = ({ left, top, right, bottom }: Bounds): Placed => ({
  x: tidy((left + right) / 2),
  y: tidy((top + bottom) / 2),
});

export function filling(bounds: Bounds): Sized {
  return {
    ...centreOf(bounds),
    width: tidy(bounds.right - bounds.left, SMALLEST),
    height: tidy(bounds.bottom - bounds.top, SMALLEST),
  };
}

export function between(a: Placed, b: Placed): Bounds {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}

export function shifted(element: Element, by: Placed): Element {
  return { ...element, x: tidy(element.x + by.x), y: tidy(element.y + by.y) };
}

export function move(work: WindowsWork, by: Placed): WindowsWork {
  return changeSelected(work, (element) => shifted(element, by));
}

/** Where a handle is on a rectangle. */
export function handlePoint({ left, top, right, bottom }: Bounds, { x, y }: Handle): Placed {
  return { x: (left * (1 - x) + right * (1 + x)) / 2, y: (top * (1 - y) + bottom * (1 + y)) / 2 };
}

export interface ScrollArea {
  readonly keepShape?: boolean;
  readonly fromCentre?: boolean;
}

/** The rectangle with its handle pulled to `to`. The far side stays put, and is never crossed. */
export function pull(bounds: Bounds, handle: Handle, to: Placed, how: ScrollArea = {}): Bounds {
  const from = handlePoint(bounds, handle);
  const pivot = how.fromCentre
    ? handlePoint(bounds, { x: 0, y: 0 })
    : {
        x: handle.x > 0 ? bounds.left : bounds.right,
        y: handle.y > 0 ? bounds.top : bounds.bottom,
      };
  const size = { x: bounds.right - bounds.left, y: bounds.bottom - bounds.top };
  const factor = (axis: 'x' | 'y'): number =>
    Math.max((to[axis] - pivot[axis]) / (from[axis] - pivot[axis]), SMALLEST / size[axis]);
  const pulled = (['x', 'y'] as const).filter((axis) => handle[axis] !== 0);
  const span = (axis: 'x' | 'y', low: number, high: number): [number, number] => {
    const own = handle[axis] === 0 ? 1 : factor(axis);
    const scale = how.keepShape ? Math.max(...pulled.map(factor)) : own;
    const still = handle[axis] === 0 ? from[axis] : pivot[axis];
    return [still + (low - still) * scale, still + (high - still) * scale];
  };
  const [left, right] = span('x', bounds.left, bounds.right);
  const [top, bottom] = span('y', bounds.top, bounds.bottom);
  return { left, top, right, bottom };
}

/** Stretches the selection to fill `to`. What has a fixed size keeps its footing. */
export function resize(work: WindowsWork, to: Bounds): WindowsWork {
  const from = selectionBounds(work);
  const x = (old: number): number =>
    to.left + ((old - from.left) * (to.right - to.left)) / (from.right - from.left);
  const y = (old: number): number =>
    to.top + ((old - from.top) * (to.bottom - to.top)) / (from.bottom - from.top);
  return changeSelected(work, (element) => {
    const { left, top, right, bottom } = boundsOf([element]);
    if (!('width' in element)) {
      return shifted(element, { x: x(element.x) - element.x, y: y(bottom) - bottom });
    }
    return {
      ...element,
      ...filling({ left: x(left), top: y(top), right: x(right), bottom: y(bottom) }),
    };
  });
}
