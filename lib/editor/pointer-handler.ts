import type { Point } from './camera';

/** A mouse, pen or finger, at a point on the surface. */
export interface Pointer extends Point {
  readonly touch?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
  /** Ctrl, or Cmd. */
  readonly mod?: boolean;
}

/** What a surface tells a game's tools. */
export interface PointerHandler {
  press(pointer: Pointer): void;
  /** A press that pans whatever the tool: the middle button, or any with Space held. */
  grab(pointer: Pointer): void;
  /** The right button, for tools that have a use for it. Otherwise it grabs. */
  pressOther?(pointer: Pointer): void;
  /** Sent whether or not the pointer is down. */
  move(pointer: Pointer): void;
  release(): void;
  /** Follows the two clicks that it is made of. */
  doubleClick?(): void;
  /** A second finger came down. The surface moves the camera itself until `release`. */
  pinch(): void;
  cancel(): void;
  leave(): void;
}
