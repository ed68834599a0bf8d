import type { Animation } from '@/components/stage/animation';
import type { Ending } from '@/components/stage/game-view';
import type { StateOf } from '@/lib/engine/chart-names';
import type { Theme } from '@/lib/games/pizza/level/assets';
import type { Kind, ThingCharts } from '@/lib/games/pizza/world';
import type { Scenery } from '../art/scenery/motifs';
import type { Tileset } from '../art/tiles/tileset';

/** The things that are drawn by one world's art. Any map may use them. The rest are always loaded. */
export const HOME_WORLDS = {
  king: 'castle',
  crab: 'harbour',
  cannon: 'harbour',
  ball: 'harbour',
  captain: 'harbour',
  tide: 'harbour',
  bell: 'summit',
  icicle: 'summit',
  drift: 'summit',
  avalanche: 'summit',
  owl: 'summit',
  shard: 'summit',
  saw: 'factory',
  switch: 'factory',
  shutter: 'factory',
  slicer: 'factory',
  wheel: 'factory',
} as const satisfies Partial<Record<Kind, Theme>>;

type Homed = keyof typeof HOME_WORLDS;

/** An animation for every state in which each of some things is drawn. */
export type PosesOf<Kinds extends Kind> = {
  readonly [K in Kinds]: Readonly<Record<Exclude<StateOf<ThingCharts[K]>, 'gone'>, Animation>>;
};

export type SharedKind = Exclude<Kind, Homed>;
type KindOf<T extends Theme> = {
  [K in Homed]: (typeof HOME_WORLDS)[K] extends T ? K : never;
}[Homed];

export interface WorldArt<T extends Theme = 'town'> {
  readonly tiles: () => Tileset;
  readonly scenery: () => Scenery;
  readonly poses: PosesOf<KindOf<T>>;
  /** Shown when the world's boss is fed at the end of a run. */
  readonly ending?: () => Ending;
}
