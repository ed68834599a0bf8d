import {
  boundsOf,
  isBackdrop,
  sizeOf,
  type Bounds,
  type Element,
  type Level,
  type Placed,
} from '@/lib/games/windows/format/level';
import { isMarker, selected, selectionBounds, type WindowsWork } from './document';
import { between, type Handle } from './transform';

/** Decorations are drawn first, then boxes, then the spawn and the exit. */
export function layerOf(element: Element): number {
  return isMarker(element) ? 2 : Number(element.kind === 'box');
}

export function meets(element: Element, area: Bounds, reach = 0): boolean {
  const { x, y, width, height } = sizeOf(element);
  const [across, down] = [width / 2 + reach, height / 2 + reach];
  return (
    x + across >= area.left &&
    x - across <= area.right &&
    y + down >= area.top &&
    y - down <= area.bottom
  );
}

function isWithin(area: Bounds, { left, top, right, bottom }: Bounds, margin: number): boolean {
  const gaps = [area.left - left, area.top - top, right - area.right, bottom - area.bottom];
  return Math.min(...gaps) > margin;
}

/** The places of the elements that an area touches. A backdrop is touched only at its edges. */
export function elementsIn({ elements }: Level, area: Bounds, reach = 0): number[] {
  let bounds: Bounds | undefined;
  const isBehind = (element: Element): boolean =>
    element.kind === 'image' &&
    isBackdrop(element, (bounds ??= boundsOf(elements))) &&
    isWithin(area, bounds, reach);
  const found: number[] = [];
  elements.forEach(
    (element, index) => meets(element, area, reach) && !isBehind(element) && found.push(index),
  );
  return found;
}

/** The place of the topmost element under a point, or failing that, within `reach` of it. */
export function elementAt(level: Level, point: Placed, reach: number): number | undefined {
  const layer = (index: number): number => {
    const element = level.elements[index];
    return element ? layerOf(element) : 0;
  };
  const topmost = (within: number): number | undefined =>
    elementsIn(level, between(point, point), within)
      .sort((a, b) => layer(a) - layer(b))
      .at(-1);
  return topmost(0) ?? topmost(reach);
}

export const isResizable = (work: WindowsWork): boolean => !selected(work).every(isMarker);

/** The selection's corner or edge at a point. However small it is, its middle is left to drag by. */
export function handleAt(work: WindowsWork, point: Placed, reach: number): Handle | undefined {
  if (!isResizable(work)) return undefined;
  const side = (at: number, low: number, high: number): Handle['x'] | undefined => {
    if (at < low - reach || at > high + reach) return undefined;
    const inward = Math.min(reach, (high - low) / 5);
    if (at <= low + inward) return -1;
    return at >= high - inward ? 1 : 0;
  };
  const { left, top, right, bottom } = selectionBounds(work);
  const [x, y] = [side(point.x, left, right), side(point.y, top, bottom)];
  return x === undefined || y === undefined || (x === 0 && y === 0) ? undefined : { x, y };
}
