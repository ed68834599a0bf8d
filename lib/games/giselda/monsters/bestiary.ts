import type { archerChart } from '@/machines/games/giselda/archer';
import type { batChart } from '@/machines/games/giselda/bat';
import type { boarChart } from '@/machines/games/giselda/boar';
import type { dragonChart } from '@/machines/games/giselda/dragon';
import type { ghoulChart } from '@/machines/games/giselda/ghoul';
import type { jellyChart } from '@/machines/games/giselda/jelly';
import type { knightChart } from '@/machines/games/giselda/knight';
import type { mageChart } from '@/machines/games/giselda/mage';
import type { ogreChart } from '@/machines/games/giselda/ogre';
import type { trapChart } from '@/machines/games/giselda/trap';
import type { witchChart } from '@/machines/games/giselda/witch';
import type { Size } from '../world/space';

export interface Traits {
  readonly size: Size;
  /** How many blows kill it. */
  readonly health: number;
  /** The half hearts that its touch costs. */
  readonly damage: number;
  readonly points: number;
  readonly flies?: boolean;
  /** Only a boss has phases. Each lasts for an equal share of its health. */
  readonly phases?: number;
}

const BOSS = { size: [8, 6], damage: 2 } as const;

const TRAITS = {
  jelly: { size: [4, 3], health: 1, damage: 1, points: 10 },
  bat: { size: [5, 3], health: 1, damage: 1, points: 20, flies: true },
  ghoul: { size: [5, 3], health: 2, damage: 1, points: 30 },
  archer: { size: [5, 3], health: 2, damage: 1, points: 40 },
  boar: { size: [7, 3], health: 3, damage: 2, points: 50 },
  mage: { size: [5, 4], health: 2, damage: 1, points: 70 },
  knight: { size: [6, 4], health: 3, damage: 2, points: 80 },
  trap: { size: [5, 3], health: Infinity, damage: 1, points: 0 },
  ogre: { ...BOSS, health: 6, damage: 1, points: 500, phases: 2 },
  dragon: { ...BOSS, health: 15, points: 1500, phases: 3 },
  witch: { ...BOSS, health: 20, points: 2500, phases: 4 },
} as const;

export type MonsterKind = keyof typeof TRAITS;

/** The chart of each kind of monster. */
export interface MonsterCharts {
  jelly: typeof jellyChart;
  bat: typeof batChart;
  ghoul: typeof ghoulChart;
  archer: typeof archerChart;
  boar: typeof boarChart;
  mage: typeof mageChart;
  knight: typeof knightChart;
  trap: typeof trapChart;
  ogre: typeof ogreChart;
  dragon: typeof dragonChart;
  witch: typeof witchChart;
}

export const BESTIARY: Readonly<Record<MonsterKind, Traits>> = TRAITS;

/** The kinds that an `e` in an area file can become. */
export const COMMON_KINDS: readonly MonsterKind[] = [
  'jelly',
  'bat',
  'ghoul',
  'archer',
  'boar',
  'knight',
];

export const isBoss = (kind: MonsterKind): boolean => BESTIARY[kind].phases !== undefined;
export const isMortal = (kind: MonsterKind): boolean => BESTIARY[kind].health < Infinity;
