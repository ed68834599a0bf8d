/** The constants of the 1978 arcade machine, in pixels and ticks. Timers are in the charts. */

export const FIELD = { width: 224, height: 256 } as const;
/** Shots end here, under the score. */
export const CEILING = 32;
export const GROUND = 239;
/** The horde turns when an invader's slot is this near the side that it is heading for. */
export const MARGIN = 8;

export const CANNON = { width: 13, height: 8, y: 216, speed: 1, extraLifeAt: 1500 } as const;
/** How far inside its sides and its top the cannon can be hurt. */
export const CANNON_GRACE = 2;
export const SHOT = { width: 1, height: 4, speed: 4 } as const;

export const HORDE = { cell: 16, top: 64, step: 2, drop: 8, invaderHeight: 8 } as const;
/** How much lower the second wave starts, and the third, and so on. Then the list repeats. */
export const WAVE_DROPS = [24, 40, 48, 48, 48, 56, 56, 56] as const;
/** The horde's march sounds a note each time that all have stepped, but no faster than this. */
export const FASTEST_BEAT_TICKS = 5;

export const BOMB = {
  width: 3,
  height: 7,
  /** Pixels in three ticks: usually, and once the horde is down to `fewInvaders`. */
  speed: 4,
  fastSpeed: 5,
  fewInvaders: 8,
} as const;
/** The ticks between bombs, by the score that has been reached. */
export const RELOAD = [
  { score: 3000, ticks: 21 },
  { score: 2000, ticks: 24 },
  { score: 1000, ticks: 33 },
  { score: 200, ticks: 48 },
  { score: 0, ticks: 144 },
] as const;

export const BUNKER = { width: 22, height: 16, y: 192 } as const;

/** Its speed is in pixels in three ticks. */
export const SAUCER = { width: 16, height: 7, y: 40, speed: 2, leastInvaders: 8 } as const;
/** Indexed by the shots fired in the wave: the 8th is worth 300, and every 15th after it. */
export const SAUCER_POINTS = [
  100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100,
] as const;

/** A diver steers until it is down to `commitY`, so that the end of its dive can be dodged. */
export const DIVE = { everyTicks: 150, speed: 5, commitY: 160 } as const;

export const MOTHERSHIP = {
  width: 44,
  height: 18,
  y: 38,
  /** Pixels in three ticks. */
  speed: 2,
  enragedSpeed: 3,
  fallSpeed: 4,
  /** How far from its middle each wing drops bombs. */
  wing: 18,
  beamWidth: 6,
  hitPoints: 20,
  killPoints: 500,
} as const;

/** What a cleared level pays for each cannon left, and for each percent of shots that hit. */
export const BONUS = { cannon: 100, percentOfAim: 5 } as const;

/** This tick's whole pixels, for something that goes `speed` pixels in three ticks. */
export function stride(speed: number, tick: number): number {
  return Math.floor((speed * tick) / 3) - Math.floor((speed * (tick - 1)) / 3);
}
