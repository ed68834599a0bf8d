/** The way through a generated map, as its pieces mean it to be ridden. Lengths are in tiles. */

import type { Cell } from '../level/map';

export interface Place {
  readonly x: number;
  /** The row of the floor underfoot. */
  readonly row: number;
}

export interface Manner {
  /** Where to jump. Without it the step is a run. */
  readonly takeoff?: number;
  /** The springs, bats, bells and saws to rise from on the way, by the cells that they start in. */
  readonly via?: readonly Cell[];
  /** The platform to land on. */
  readonly lift?: Cell;
  readonly dashes?: boolean;
  readonly climbs?: boolean;
}

/** From one foothold to the next. */
export interface Step extends Manner {
  readonly from: Place;
  readonly to: Place;
  /** Whether it starts where one cannot stop to look, as on ice, a belt or crumbling rock. */
  readonly isHurried: boolean;
  /** Which of the map's pieces it is in, from 0. */
  readonly piece: number;
}

export type Route = readonly Step[];
