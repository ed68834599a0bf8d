import type { Camera, Point } from '@/lib/editor/camera';
import type { Start } from '@/lib/editor/editor';
import type { Spot } from '@/lib/engine/trail';

/** How the surface of a game's editor and the level as it is played line up. Points are the document's. */
export interface LevelSpace<Doc> {
  readonly camera: Camera;
  /** Where the pointer or the keyboard's cursor is, if it is over the level. */
  cursor(): Point | undefined;
  /** The current level alone, changed to begin at a point. */
  startingAt(point: Point): Start<Doc>;
  /** Undefined for a spot in a level or an area that is not on the surface. */
  locate(spot: Spot): Point | undefined;
}
