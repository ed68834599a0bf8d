import {
  boundsOf,
  isBackdrop,
  isPinned,
  sizeOf,
  type Bounds,
  type Element,
  type Kind,
  type Level,
  type Placed,
} from '@/lib/games/windows/format/level';
import { selected, selectionBounds, type WindowsWork } from './document';
import { between, type Handle } from './transform';

/** The order in which kinds are drawn, from the back. */
const LAYERS: Readonly<Record<Kind, number>> = {
  scene: 0,
  image: 1,
  text: 1,
  hand: 1,
  spikes: 2,
  wall: 3,
  box: 4,
  gate: 5,
  switch: 5,
  popUp: 6,
  crate: 8,
  frame: 9,
  spawn: 10,
  exit: 10,
};
const PINNED_LAYER = 7;

export const layerOf = (element: Element): number =>
  element.kind !== 'popUp' && isPinned(element) ? PINNED_LAYER : LAYERS[element.kind];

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

/** In level pixels: half the width of a frame's line. */
const FRAME_EDGE = 4;

function isWithin(area: Bounds, { left, top, right, bottom }: Bounds, margin: number): boolean {
  const gaps = [area.left - left, area.top - top, right - area.right, bottom - area.bottom];
  return Math.min(...gaps) > margin;
}

/** The places of the elements that an area touches. A backdrop or a frame is touched only at its edges. */
export function elementsIn({ elements }: Level, area: Bounds, reach = 0): number[] {
  let bounds: Bounds | undefined;
  const isBehind = (element: Element): boolean =>
    (element.kind === 'frame' ||
      element.kind === 'scene' ||
      (element.kind === 'image' && isBackdrop(element, (bounds ??= boundsOf(elements))))) &&
    isWithin(area, boundsOf([element]), Math.max(reach, element.kind === 'frame' ? FRAME_EDGE : 0));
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

export const isResizable = (work: WindowsWork): boolean =>
  selected(work).some((each) => 'width' in each);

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
