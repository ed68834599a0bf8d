/** The feel of the game. Speeds are in pixels a tick, and health is in half hearts. */

import { CELL, type Size } from './level/space';

export const HERO = {
  size: [5, 3] as Size,
  lives: 3,
  mostHealth: { dungeon: 16, quest: 24 },
  speed: 3.4,
  reelSpeed: 4.4,
  grappleSpeed: 9,
  /** How far to one side an opening may be for him to slide into it. */
  cornerReach: { x: 3 * CELL, y: 2 * CELL },
  /** A press this early still counts when he is next free. */
  bufferTicks: 8,
  /** The part of him that can be hurt, which is drawn in every pose. */
  core: { x: CELL + 10, y: 20, width: 3 * CELL - 20, height: 2 * CELL - 20 },
} as const;

export const HEART = 2;
export const PIECES_A_HEART = 4;

/** A bomb or an arrow uses a charge, and one comes back every `refillTicks`. */
export const POUCH = { charges: 3, extraCharges: 2, mostCharges: 9, refillTicks: 120 } as const;

export const BOMB_SIZE: Size = [3, 2];
export const BLAST = { size: [15, 10] as Size, damage: 2 } as const;

/** What each is worth in a shop. */
export const GEMS = { gem: 1, chest: 10 } as const;

/** In a quest, which does not count lives. */
export const GEMS_LOST_BY_DYING = 5;

export const SPEEDS = {
  beam: 8,
  arrow: 4.4,
  fire: 3,
  rock: 3.2,
  hex: 2.1,
  feather: 3.6,
  ink: 2.6,
  ember: 0,
  boomerang: 7,
  bow: 8,
  hook: 11,
  hookHome: 16,
  flame: 4,
  block: 2.8,
  recoil: 5,
} as const;

/** A struck monster is thrown back for this much of the time that it reels. */
export const RECOIL_TICKS = 8;

/** The chance in 100 that a monster leaves a heart, when the hero lacks one, or else a gem. */
export const DROPS = { heart: 40, gem: 30 } as const;

export const POINTS = {
  gem: 50,
  chest: 500,
  container: 250,
  piece: 100,
  pouch: 100,
  dungeon: 1000,
  heartLeft: 100,
} as const;
