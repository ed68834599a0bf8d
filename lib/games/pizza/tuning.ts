/** How Pizza Rush feels. Lengths are in sub-pixels and speeds are per tick. Timers are in the charts. */

export const PIXEL = 256;
export const TILE_PIXELS = 16;
export const TILE = TILE_PIXELS * PIXEL;

export const GRAVITY = 104;
export const TOP_FALL_SPEED = 1500;

export const RIDER = {
  width: 10 * PIXEL,
  height: 15 * PIXEL,
  /** 11 tiles a second, reached in 6 ticks. */
  runSpeed: 750,
  jumpSpeed: 1670,
  riseGravity: 88,
  /** Gravity once jump is let go, which is what makes a tap a small hop. */
  brakeGravity: 520,
  /** With jump held, gravity is halved while slower than this, up or down. */
  apexSpeed: 260,
  springSpeed: 2330,
  /** From a hit on a bell or a saw. */
  liftSpeed: 1560,
  /** How long the rider stands, after lava or water, unless a button is pressed. */
  steadyTicks: 90,
  recoil: { sideways: 420, upward: 1000 },
  /** How far a rising head is moved round a corner, and falling-short feet lifted onto one. */
  cornerSlip: 5 * PIXEL,
  ledgeLift: 3 * PIXEL,
  /** Hazards must come this far inside the rider to hurt. */
  hurtInset: 2 * PIXEL,
  /** Feet that were no further than this below an enemy's top a tick ago are stomping it. */
  stompDepth: 7 * PIXEL,
} as const;

/** How quickly the rider's speed changes. `drag` wears off speed above a run, while the way is held. */
export const GRIP = {
  ground: { acceleration: 125, braking: 190, drag: 60 },
  air: { acceleration: 105, braking: 80, drag: 8 },
  ice: { acceleration: 40, braking: 14, drag: 3 },
} as const;

export const DASH_MOVE = {
  speed: 1750,
  /** What is left of it when the dash ends, and when a jump ends it. */
  exitSpeed: 950,
  longJumpSpeed: 1280,
  /** How far a dash is moved up or down round a corner. */
  cornerSlip: 6 * PIXEL,
} as const;

export const WALL_JUMP = {
  /** A wall this near can be jumped off. */
  reach: 4 * PIXEL,
  /** With a floor this near below, a jump waits for the landing instead. */
  floorMargin: 8 * PIXEL,
  slideSpeed: 330,
  sideways: 820,
  upward: 1620,
} as const;

export const BELT_SPEED = 400;

/** The swing's reach beyond the rider's front, and its spread above and below. */
export const BAG = { reach: 24 * PIXEL, above: 8 * PIXEL, below: 3 * PIXEL } as const;

export const POINTS = { tip: 10, enemy: 50, boss: 1000, golden: 500, map: 200 } as const;
export const TIPS_FOR_A_LIFE = 50;
