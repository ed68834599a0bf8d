import { createStore } from 'zustand/vanilla';
import { clamp } from '@/lib/engine/numbers';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A surface of `width` by `height` that draws a document's point at `point * scale + (x, y)`. */
export interface View extends Point {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

const SCALE_RANGE = [0.0001, 16] as const;
/** Fitting something small does not blow it up past this. */
const LARGEST_FIT = 1.5;
/** The share of the surface that a fitted area may fill. Controls float at its top and foot. */
const FIT_SHARE = { across: 0.9, down: 0.78 };

export function toDocument({ x, y, scale }: View, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function toSurface({ x, y, scale }: View, point: Point): Point {
  return { x: point.x * scale + x, y: point.y * scale + y };
}

/** What the view shows of the document, with `margin` surface pixels more on every side. */
export function visibleBounds(view: View, margin = 0): Bounds {
  const from = toDocument(view, { x: -margin, y: -margin });
  const to = toDocument(view, { x: view.width + margin, y: view.height + margin });
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** Where a surface looks. It is no part of the document, so undo leaves it alone. */
export class Camera {
  readonly store = createStore<View>(() => ({ x: 0, y: 0, scale: 1, width: 0, height: 0 }));

  get view(): View {
    return this.store.getState();
  }

  /** The point of the document in the middle of the surface. */
  get centre(): Point {
    return toDocument(this.view, this.middle);
  }

  /** Keeps the middle in the middle. */
  resize(width: number, height: number): void {
    const { centre } = this;
    this.store.setState({ width, height });
    this.lookAt(centre);
  }

  panBy(dx: number, dy: number): void {
    this.store.setState(({ x, y }) => ({ x: x + dx, y: y + dy }));
  }

  /** Whatever is under `pivot`, a point on the surface, stays there. */
  zoomBy(factor: number, pivot = this.middle): void {
    this.pin(toDocument(this.view, pivot), pivot, this.view.scale * factor);
  }

  lookAt(point: Point, scale = this.view.scale): void {
    this.pin(point, this.middle, scale);
  }

  fit({ left, top, right, bottom }: Bounds, largest = LARGEST_FIT): void {
    const { width, height } = this.view;
    const scale = Math.min(
      (FIT_SHARE.across * width) / (right - left || 1),
      (FIT_SHARE.down * height) / (bottom - top || 1),
    );
    this.lookAt({ x: (left + right) / 2, y: (top + bottom) / 2 }, Math.min(scale, largest));
  }

  private get middle(): Point {
    return { x: this.view.width / 2, y: this.view.height / 2 };
  }

  private pin(point: Point, pivot: Point, wanted: number): void {
    const scale = clamp(wanted, ...SCALE_RANGE);
    this.store.setState({ scale, x: pivot.x - point.x * scale, y: pivot.y - point.y * scale });
  }
}
