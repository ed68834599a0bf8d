/** How Jumping Windows plays. Timers are in the charts. */

/** In desk pixels. The window starts in the middle of the desk. */
export const DESK = { width: 960, height: 600 } as const;
export const WINDOW = { width: 800, height: 480 } as const;
/** How far the window can move from the middle of the desk, each way. */
export const TRAVEL = {
  x: (DESK.width - WINDOW.width) / 2,
  y: (DESK.height - WINDOW.height) / 2,
} as const;
/** Desk pixels a tick, on each axis. */
export const DRAG_CAP = 6;

/** In level pixels. */
export const PLAYER = { width: 16, height: 24 } as const;
export const CRATE = { width: 32, height: 32 } as const;
export const HAND = { width: 96, height: 72 } as const;
export const EXIT = { width: 28, height: 40 } as const;
/** How far under the level's lowest part a fall is lost. */
export const ABYSS = 200;

/** Sub-pixels to a level pixel. The speeds below are sub-pixels a tick. */
export const SUB = 16;
export const WALK_SPEED = 2 * SUB;
export const GRAVITY = 3;
export const JUMP_SPEED = 4.5 * SUB;
export const TOP_SPEED = 8 * SUB;
export const LAUNCH = { leastSpeed: 2 * SUB, factor: 1.5 } as const;
/** Walking climbs a wall or a crate that is no higher than this, since a dragged floor is never level. */
export const STEP_UP = 8 * SUB;
/** Spikes hurt only this far inside their outline. */
export const SPIKE_INSET = 3 * SUB;

export const CRATE_SPEEDS = { slide: 3 * SUB, toss: 5 * SUB } as const;
/**
 * The desk pixels that the window must go one way to shake the crates. It is a distance and not
 * a speed, so keys and a pointer shake alike.
 */
export const SHAKE = { x: 24, y: 30 } as const;
