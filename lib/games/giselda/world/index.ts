import type { Entity } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Input } from '@/lib/engine/input';
import type { World } from '@/lib/engine/world';
import type { ShotKind } from '@/machines/games/giselda/shot';
import type { Atlas } from './atlas';
import type { MonsterKind } from '../monsters/bestiary';
import type { Dungeon } from '../format/dungeon';
import type { Ground } from './ground';
import type { PickupKind } from '../format/legend';
import type { Doorway, Feature, Room } from './room';
import type { Direction, Vector } from './space';

/** The id of a shot, a drop or a summoned bat, which no run remembers, is negative. */
export interface Thing extends Entity, Feature {}

export interface Fighter extends Entity {
  facing: Direction;
  /** The way that the last blow threw it. */
  recoil: Direction;
  health: number;
}

export interface Hero extends Fighter {
  fullHealth: number;
  keys: number;
  hasBoomerang: boolean;
  /** The treasure that he last found. */
  trophy: PickupKind | null;
  /** A press that he has not yet been free to act on. */
  wish: { readonly button: Input; readonly tick: number } | null;
}

export interface Monster extends Fighter, Thing {
  readonly kind: MonsterKind;
  readonly home: Box;
  /** In pixels, for one that moves off the four directions. */
  bearing: Vector;
}

export interface Shot extends Thing {
  readonly kind: ShotKind;
  bearing: Vector;
}

export interface Boomerang extends Entity {
  readonly direction: Direction;
}

export interface Pickup extends Thing {
  readonly kind: PickupKind;
}

export interface Door extends Thing {
  readonly doorway: Doorway;
}

export interface Block extends Thing {
  /** Where it rests, or is sliding to. */
  goal: Box;
}

export interface Switch extends Thing {
  readonly kind: 'plate' | 'crystal';
}

/** What is laid out afresh each time that the hero comes into an area. */
export interface Scene {
  monsters: Monster[];
  shots: Shot[];
  boomerang: Boomerang | null;
  pickups: Pickup[];
  doors: Door[];
  blocks: Block[];
  switches: Switch[];
}

export interface Crossing {
  readonly from: Room;
  readonly direction: Direction;
  /** Where the hero was in the area that he left. */
  readonly left: Box;
}

export interface GiseldaWorld extends World, Scene {
  readonly course: Course<Dungeon>;
  stage: number;
  atlas: Atlas;
  /** 1 for each feature that is visited, slain, taken or opened. It is replaced, never changed. */
  deeds: Uint8Array;
  room: Room;
  ground: Ground;
  /** Where the hero came into this area, and so where he returns after dying. */
  entrance: Box;
  crossing: Crossing | null;
  hero: Hero;
  music: Entity;
  /** The id of the last shot or drop. */
  lastId: number;
}

export const has = ({ chartState }: Entity, condition: string): boolean =>
  chartState.snapshot.active.has(condition);

/** How many ticks an entity has been in its state. */
export const ageOf = ({ chartState }: Entity, tick: number): number => tick - chartState.since;

/** How many ticks are left until an entity's last timer is due. */
export const ticksToGo = ({ chartState }: Entity, tick: number): number =>
  (chartState.timers.at(-1)?.dueTick ?? tick) - tick;

export const isRecorded = ({ deeds }: Pick<GiseldaWorld, 'deeds'>, { id }: Feature): boolean =>
  deeds[id] === 1;

export function recordDeed(world: GiseldaWorld, feature: Feature): void {
  if (feature.id >= 0 && !isRecorded(world, feature)) world.deeds = world.deeds.with(feature.id, 1);
}

const copies = <Item>(items: readonly Item[]): Item[] => items.map((item) => ({ ...item }));

export function copyWorld(world: GiseldaWorld): GiseldaWorld {
  return {
    ...world,
    hero: { ...world.hero },
    music: { ...world.music },
    boomerang: world.boomerang && { ...world.boomerang },
    monsters: copies(world.monsters),
    shots: copies(world.shots),
    pickups: copies(world.pickups),
    doors: copies(world.doors),
    blocks: copies(world.blocks),
    switches: copies(world.switches),
  };
}
