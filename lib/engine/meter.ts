import type { Course } from './course';
import type { LevelInfo } from './level';
import type { World } from './world';

/** Tells how far on a run is, to put rivals in order while they play. It decides no result. */
export interface Meter<W extends World = World> {
  /** Greater is further on. Undefined where a world does not tell, as in mid-fall. */
  read(world: W): number | undefined;
  /** For a game with no ghosts: what is shown of a rival, such as a score. */
  describe?(world: W): string;
}

/** Makes a game's meter for one course. It is a method, so that one table can hold every game's. */
export interface MeterMaker<Level extends LevelInfo = LevelInfo, W extends World = World> {
  meterFor(course: Course<Level>): Meter<W>;
}

/** More than any reading within one level, so that a later level is always further on. */
export const LEVEL_WORTH = 1_000_000;
