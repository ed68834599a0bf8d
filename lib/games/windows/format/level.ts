import type { LevelInfo } from '@/lib/engine/level';
import { EXIT, PLAYER } from '../tuning';

/** A centre, in level pixels, y downward. */
export interface Placed {
  readonly x: number;
  readonly y: number;
}

export interface Sized extends Placed {
  readonly width: number;
  readonly height: number;
}

export type Element =
  | (Sized & { readonly kind: 'box'; readonly sticky: boolean })
  /** Wrapped to its box. `size` is in points. */
  | (Sized & { readonly kind: 'text'; readonly content: string; readonly size: number })
  /** Stretched to fill its box. `image` is a key of the level's `images`, or names nothing. */
  | (Sized & { readonly kind: 'image'; readonly image: string })
  | (Placed & { readonly kind: 'spawn' | 'exit' });

export const COLOURS = ['background', 'foreground', 'sticky', 'player', 'fontColor'] as const;
/** Each is `#rrggbb`. */
export type Style = Readonly<Record<(typeof COLOURS)[number], string>>;

export const DEFAULT_STYLE: Style = {
  background: '#ffffff',
  foreground: '#000000',
  sticky: '#cccccc',
  player: '#ff0000',
  fontColor: '#000000',
};

export const ZOOM_RANGE = [0.25, 4] as const;

export interface Level extends LevelInfo {
  /** The fewest jumps known. It is also the gold mark. */
  readonly par: number | null;
  readonly style: Style;
  /** Desk pixels to a level pixel. */
  readonly zoom: number;
  /** Drawn in order. A level that was read without errors has one spawn and one exit. */
  readonly elements: readonly Element[];
  /** By id: `data:` URLs of PNG, JPEG, GIF or WebP. */
  readonly images: ReadonlyMap<string, string>;
}

export function marksFor(par: number | null): LevelInfo['marks'] {
  return par === null ? null : [par, par + 1, par + 3];
}

/** An element's extent. The spawn is as large as the player, and the exit as its door. */
export function sizeOf(element: Element): Sized {
  if ('width' in element) return element;
  return { x: element.x, y: element.y, ...(element.kind === 'spawn' ? PLAYER : EXIT) };
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(elements: readonly Element[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of elements.map(sizeOf)) {
    left = Math.min(left, x - width / 2);
    top = Math.min(top, y - height / 2);
    right = Math.max(right, x + width / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return elements.length > 0
    ? { left, top, right, bottom }
    : { left: 0, top: 0, right: 0, bottom: 0 };
}

/** Whether an element is a picture that lies behind the whole of a level with these bounds. */
export function isBackdrop(element: Element, { left, top, right, bottom }: Bounds): boolean {
  return (
    element.kind === 'image' && element.width >= right - left && element.height >= bottom - top
  );
}
