import type { LevelInfo } from '@/lib/engine/level';
import type { RaidWave, Weapon } from './raid';

/** The kinds of invader, by the character that draws each in a formation. */
export const BREEDS = {
  '1': { name: 'grunt', points: 10, width: 12 },
  '2': { name: 'soldier', points: 20, width: 11 },
  '3': { name: 'scout', points: 30, width: 8 },
  A: { name: 'armoured', points: 40, width: 12 },
  D: { name: 'diver', points: 40, width: 11 },
  P: { name: 'phantom', points: 50, width: 10 },
} as const;
export type BreedSymbol = keyof typeof BREEDS;
export type Breed = (typeof BREEDS)[BreedSymbol];

/** The skies that the arcade game's endless waves take in turn. */
export const ARCADE_SKIES = ['dusk', 'night', 'storm', 'eclipse', 'fire'] as const;
export const SKIES = [...ARCADE_SKIES, 'aurora', 'rift'] as const;
export type Sky = (typeof SKIES)[number];

export interface Level extends LevelInfo {
  /** A line shown in the field as the level begins. It does not affect play. */
  readonly hint: string;
  /** The backdrop round the field. It does not affect play. */
  readonly sky: Sky;
  readonly bunkers: number;
  /** How many pixels lower than usual the horde starts. */
  readonly drop: number;
  /** How often bombs come, as a percentage of the arcade's rate. */
  readonly bombs: number;
  readonly saucer: boolean;
  /** The hits that the mothership takes, or 0 for none. It flies in the saucer's lane, alone. */
  readonly mothership: number;
  /** Whether a cleared wave is followed by another, for ever. */
  readonly endless: boolean;
  /** Rows from the top, all of one length. Null is a gap. */
  readonly formation: readonly (readonly (BreedSymbol | null)[])[];
  /** A raid has these in place of a formation, and plays by the raid's rules. */
  readonly waves: readonly RaidWave[];
  /** The weapons that a raid's sets earn. */
  readonly weapons: readonly Weapon[];
  /** How often raiders dive, as a percentage of the usual rate. */
  readonly dives: number;
}
