/** A raid's constants, in pixels and ticks. Speeds are in pixels in three ticks, for `stride`. */

export const RAID_CANNON = { speed: 4, extraLifeAt: 5000 } as const;

export const RAID_SHOTS = {
  bolt: { width: 3, height: 6, speed: 21 },
  fan: { width: 5, height: 5, speed: 21 },
  shell: { width: 5, height: 5, speed: 9 },
  spark: { width: 5, height: 5, speed: 5 },
} as const;
export const LANCE_WIDTH = 7;
/** A shell's blast is a square, centred `rise` above where the shell struck. */
export const BLAST = { size: 40, rise: 18, shrapnel: [-7, 0, 7] } as const;
/** The hits that a weapon counts as, on a boss's part. */
export const WEAPON_HITS = 3;

/** A swooping raider is worth double. A weapon's kills are worth double, triple and so on to `most`. */
export const WORTH = { swooping: 2, most: 4 } as const;

export const RAIDER = { width: 12, height: 10, joinSpeed: 2 } as const;
/** The formation goes `sway` each way from the middle, a pixel every `stepTicks`. */
export const FORMATION = {
  top: 52,
  topUnderBoss: 96,
  sway: 16,
  stepTicks: 5,
  drop: 5,
  reformTicks: 260,
  warningTicks: 40,
} as const;

/** The ticks between a squad's raiders, and before each squad. `abreast` squads come at once. */
export const LAUNCH = {
  usual: { raider: 6, squad: 44, abreast: 2 },
  bonus: { raider: 22, squad: 70, abreast: 1 },
} as const;

/** With `few` raiders left or fewer, dives come every `hurriedTicks` at the slowest. */
export const DIVES = { everyTicks: 150, few: 4, hurriedTicks: 70, commitY: 148 } as const;
/** Every other bomb is aimed, by up to `mostDrift`. None is dropped from below `lowestY`. */
export const SPARKS = {
  everyTicks: 60,
  mostDrift: 14,
  lowestY: 160,
  lowestEnteringY: 100,
} as const;
/** How much more often bombs and dives come with each wave of an endless raid, in percent. */
export const ENDLESS_RISE = 12;

/** All are multiplied by the chain. */
export const POINTS = { set: 50, perfectWave: 100, perfectBonus: 500, partHit: 10 } as const;

export const PARTS = {
  core: { width: 16, height: 10, hull: 18, points: 500 },
  claw: { width: 16, height: 14, hull: 9, points: 200 },
  turret: { width: 10, height: 10, hull: 4, points: 150 },
  head: { width: 18, height: 16, hull: 24, points: 800 },
  segment: { width: 12, height: 12, hull: 2, points: 60 },
} as const;
/** A boss strikes if it can get within `slack` of the cannon. `spread` is the drifts of its spit. */
export const STRIKE = {
  slack: 8,
  stalkSpeed: 2,
  downSpeed: 5,
  upSpeed: 1,
  spread: [-20, 0, 20],
} as const;
