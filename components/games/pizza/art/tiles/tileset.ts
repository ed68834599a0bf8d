import type { Picture } from '@/components/stage/bitmap';
import type { Ramp } from '@/components/stage/ink';
import type { Relief } from './materials';

export const TILE = 16;

/** A picture that stands on the bottom of its cell, or hangs from the top, centred. */
export interface Prop {
  readonly picture: Picture;
  /** A halo, centred this many pixels above the bottom of the cell. */
  readonly glow?: { readonly colour: string; readonly height: number };
}

/** One world's materials. Every repeating picture is a whole number of tiles in each direction. */
export interface Tileset {
  readonly ground: {
    /** From the lit face of a stone at the surface down to the cracks deep inside. */
    readonly shades: readonly string[];
    /** Repeats every two tiles. */
    readonly relief: Relief;
    /** Lies along the top. Two tiles wide. */
    readonly cap: Picture;
    /** Stands in the air above. */
    readonly fringe: Picture;
    /** Scattered deep inside. */
    readonly buried: readonly Picture[];
  };
  readonly masonry: { readonly fill: Picture; readonly trim: Ramp };
  readonly block: Picture;
  readonly roof: Picture;
  readonly ledge: Ramp;
  readonly wall: Picture;
  readonly window: Picture;
  readonly pillar: Ramp;
  readonly gate: (width: number, height: number) => Picture;
  readonly fence: Picture;
  readonly light: Prop;
  readonly plant: readonly Picture[];
  readonly clutter: readonly Picture[];
  readonly hanging: readonly Picture[];
  readonly landmark: Picture;
}
