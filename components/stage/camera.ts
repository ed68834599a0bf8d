import { clamp } from '@/lib/engine/numbers';
import type { Point, Size } from './viewport';

/** What the camera follows, and how far ahead of it to look. */
export interface Focus extends Point {
  readonly lead: number;
}

/** The share of the remaining distance that is covered in a tick. */
const EASE = { x: 0.16, y: 0.11, lead: 0.035, shake: 0.16 };
/** The focus moves this far up or down, as a share of the view, before the camera follows. */
const SLACK = 0.1;
/** However far the camera looks ahead, the focus stays this many pixels inside the view. */
const EDGE = 56;

const ease = (from: number, to: number, share: number, ticks: number): number =>
  to + (from - to) * (1 - share) ** ticks;

/** Follows a focus smoothly. It belongs to drawing: the rules never see it. */
export class Camera {
  private centre: Point | null = null;
  private lead = 0;
  private shakePixels = 0;

  /** Makes the next `follow` jump to the focus instead of panning. */
  cut(): void {
    this.centre = null;
    this.lead = 0;
    this.shakePixels = 0;
  }

  shake(pixels: number): void {
    this.shakePixels = Math.max(this.shakePixels, pixels);
  }

  /** Moves on by `ticks`, and returns the top left corner of the view. */
  follow(focus: Focus, ticks: number, view: Size, bounds: Size): Point {
    const from = this.centre ?? focus;
    const slack = view.height * SLACK;
    const within = (value: number, side: keyof Size): number =>
      clamp(value, view[side] / 2, bounds[side] - view[side] / 2);

    const mostLead = view.width / 2 - EDGE;
    this.lead = ease(this.lead, clamp(focus.lead, -mostLead, mostLead), EASE.lead, ticks);
    const x = within(ease(from.x, focus.x + this.lead, EASE.x, ticks), 'width');
    const level = clamp(from.y, focus.y - slack, focus.y + slack);
    const y = within(ease(from.y, level, EASE.y, ticks), 'height');
    this.centre = { x, y };
    return { x: x - view.width / 2, y: y - view.height / 2 };
  }

  /** How far the picture is shaken from where `follow` put it. */
  tremor(ticks: number, time: number): Point {
    this.shakePixels = this.shakePixels < 0.3 ? 0 : ease(this.shakePixels, 0, EASE.shake, ticks);
    return {
      x: this.shakePixels * Math.sin(time * 1.9),
      y: this.shakePixels * Math.cos(time * 2.3),
    };
  }
}
