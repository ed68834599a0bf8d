import type { archerChart } from '@/machines/games/giselda/archer';
import type { batChart } from '@/machines/games/giselda/bat';
import type { boarChart } from '@/machines/games/giselda/boar';
import type { crabChart } from '@/machines/games/giselda/crab';
import type { dragonChart } from '@/machines/games/giselda/dragon';
import type { ghoulChart } from '@/machines/games/giselda/ghoul';
import type { golemChart } from '@/machines/games/giselda/golem';
import type { harpyChart } from '@/machines/games/giselda/harpy';
import type { jellyChart } from '@/machines/games/giselda/jelly';
import type { kingChart } from '@/machines/games/giselda/king';
import type { knightChart } from '@/machines/games/giselda/knight';
import type { krakenChart } from '@/machines/games/giselda/kraken';
import type { mageChart } from '@/machines/games/giselda/mage';
import type { ogreChart } from '@/machines/games/giselda/ogre';
import type { rocChart } from '@/machines/games/giselda/roc';
import type { rockbackChart } from '@/machines/games/giselda/rockback';
import type { trapChart } from '@/machines/games/giselda/trap';
import type { witchChart } from '@/machines/games/giselda/witch';
import type { wraithChart } from '@/machines/games/giselda/wraith';
import type { Item } from './items';
import type { Size } from './space';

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
  /** The item without which it cannot be harmed: one for good, or one for each phase. */
  readonly fears?: readonly Item[];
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
  rockback: { size: [6, 3], health: 2, damage: 1, points: 60, fears: ['bombs'] },
  harpy: { size: [5, 3], health: 2, damage: 1, points: 60, flies: true, fears: ['bow'] },
  crab: { size: [7, 3], health: 2, damage: 2, points: 70, fears: ['grapple'] },
  wraith: { size: [5, 4], health: 2, damage: 2, points: 90, flies: true, fears: ['lantern'] },
  ogre: { ...BOSS, health: 6, damage: 1, points: 500, phases: 2 },
  dragon: { ...BOSS, health: 15, points: 1500, phases: 3 },
  witch: { ...BOSS, health: 20, points: 2500, phases: 4 },
  golem: { ...BOSS, health: 15, damage: 1, points: 1500, phases: 3, fears: ['bombs'] },
  roc: { ...BOSS, health: 15, damage: 1, points: 1500, phases: 3, flies: true, fears: ['bow'] },
  kraken: { ...BOSS, health: 18, points: 2000, phases: 3, flies: true, fears: ['grapple'] },
  king: {
    ...BOSS,
    health: 25,
    points: 3000,
    phases: 5,
    flies: true,
    fears: ['lantern', 'bombs', 'bow', 'grapple', 'lantern'],
  },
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
  rockback: typeof rockbackChart;
  harpy: typeof harpyChart;
  crab: typeof crabChart;
  wraith: typeof wraithChart;
  ogre: typeof ogreChart;
  dragon: typeof dragonChart;
  witch: typeof witchChart;
  golem: typeof golemChart;
  roc: typeof rocChart;
  kraken: typeof krakenChart;
  king: typeof kingChart;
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
