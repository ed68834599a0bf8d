import type { Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { crabChart } from '@/machines/games/invaders/boss';
import type { chainChart } from '@/machines/games/invaders/chain';
import type { gunChart } from '@/machines/games/invaders/gun';
import type { partChart } from '@/machines/games/invaders/part';
import type { mimicChart, raiderChart } from '@/machines/games/invaders/raider';
import type { BossName, Kind, RaiderBreed, RaidWave } from '../format/raid';

export interface Raider extends Entity<NamesOf<typeof raiderChart | typeof mimicChart>> {
  readonly id: number;
  readonly breed: RaiderBreed;
  /** Its row in the wave's picture. Odd squads fly their path mirrored. */
  readonly squad: number;
  readonly launchTick: number;
  /** Its place, before the formation's sway and descent are added. */
  slotX: number;
  slotY: number;
}

export interface Boss extends Entity<NamesOf<typeof crabChart>> {
  readonly name: BossName;
  /** The hits that all its parts took to break when it came. */
  readonly fullHull: number;
  /** How far it has gone along its route. */
  phase: number;
  /** The id of the part that it strikes with, and how far down that has gone. */
  striker: number;
  reach: number;
}

export interface Part extends Entity<NamesOf<typeof partChart>> {
  readonly id: number;
  readonly role: 'core' | 'claw' | 'turret' | 'head' | 'segment';
  /** What it counts as in a set. Breaking a part of no kind raises the chain by itself. */
  readonly kind: Kind | null;
  /** On a crab, pixels from its middle. On a serpent, how far behind the head, in its `phase`. */
  offset: number;
}

export type Chain = Entity<NamesOf<typeof chainChart>>;
export type Gun = Entity<NamesOf<typeof gunChart>>;

/** Where a raid's points came from. It is replaced, never changed. */
export type Earnings = Readonly<
  Record<'targets' | 'extras' | 'chain' | 'sets' | 'perfect', number>
>;

/** The part of a raid that is reset for each of its waves. */
export interface RaidWaveState {
  plan: RaidWave;
  /** From 1. */
  wave: number;
  beganTick: number;
  raiders: Raider[];
  boss: Boss | null;
  parts: Part[];
  /** Ticks of swaying since the formation last re-formed. */
  sinceReform: number;
  /** Misses and lost cannons, or in a bonus round the raiders that got away. */
  lapses: number;
  kills: number;
  /** What the wave paid for being perfect. */
  prize: number;
}

export interface Raid extends RaidWaveState {
  /** Decides an endless raid's waves, which are the same however it is played. */
  readonly seed: number;
  chain: Chain;
  gun: Gun;
  /** The kills of the weapon that was fired last. */
  weaponKills: number;
  earned: Earnings;
}

export function copyRaid(raid: Raid): Raid {
  return {
    ...raid,
    chain: { ...raid.chain },
    gun: { ...raid.gun },
    boss: raid.boss && { ...raid.boss },
    raiders: raid.raiders.map((each) => ({ ...each })),
    parts: raid.parts.map((each) => ({ ...each })),
  };
}
