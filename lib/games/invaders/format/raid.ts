/** What a raid is made of. A raid is a stage of several waves, with a chain and weapons. */

/** The raiders, by the character that draws each in a wave. */
export const RAIDERS = {
  M: { name: 'moth', points: 20 },
  W: { name: 'wasp', points: 20 },
  B: { name: 'beetle', points: 20 },
  S: { name: 'warden', points: 50 },
  C: { name: 'mimic', points: 30 },
} as const;
export type RaiderSymbol = keyof typeof RAIDERS;
export type RaiderBreed = (typeof RAIDERS)[RaiderSymbol];

export const isRaider = (symbol: string): symbol is RaiderSymbol => Object.hasOwn(RAIDERS, symbol);

/** The kinds that make sets. */
export const KINDS = ['moth', 'wasp', 'beetle'] as const;
export type Kind = (typeof KINDS)[number];

export const WEAPONS = ['fan', 'lance', 'burst'] as const;
export type Weapon = (typeof WEAPONS)[number];
export const WEAPON_OF: Readonly<Record<Kind, Weapon>> = {
  moth: 'fan',
  wasp: 'lance',
  beetle: 'burst',
};

export const PATHS = ['swoop', 'loop', 'snake', 'climb', 'cross'] as const;
export type PathName = (typeof PATHS)[number];
export const REFORMS = ['close', 'swap', 'roll'] as const;
export type Reform = (typeof REFORMS)[number];
export const BOSS_NAMES = ['crab', 'serpent'] as const;
export type BossName = (typeof BOSS_NAMES)[number];
export const EVENTS = ['bonus', ...BOSS_NAMES] as const;

export const RAID_LIMITS = { waves: 12, columns: 11, rows: 6, rowsUnderBoss: 3 } as const;

export interface RaidWave {
  /** The way that its squads fly in. Each row is a squad. */
  readonly path: PathName;
  readonly reform: Reform | null;
  /** A bonus round's squads fly through and never attack. A boss has the rows as its escort. */
  readonly event: (typeof EVENTS)[number] | null;
  /** From the top, all of one length. Null is a gap. */
  readonly rows: readonly (readonly (RaiderSymbol | null)[])[];
}

export const bossOf = ({ event }: Pick<RaidWave, 'event'>): BossName | null =>
  event === 'bonus' ? null : event;
