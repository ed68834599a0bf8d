import { sizeOf, type Element } from '@/lib/games/windows/format/level';

/** A rectangle by its top left corner, in level pixels, as SVG takes it. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function areaOf(element: Element): Area {
  const { x, y, width, height } = sizeOf(element);
  return { x: x - width / 2, y: y - height / 2, width, height };
}
