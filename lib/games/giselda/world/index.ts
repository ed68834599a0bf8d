import type { AnyStateMachine } from 'xstate';
import type { Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Input } from '@/lib/engine/input';
import type { World } from '@/lib/engine/world';
import type { blockChart } from '@/machines/games/giselda/block';
import type { boomerangChart } from '@/machines/games/giselda/boomerang';
import type { doorChart } from '@/machines/games/giselda/door';
import type { heroChart } from '@/machines/games/giselda/hero';
import type { musicChart } from '@/machines/games/giselda/music';
import type { pickupChart } from '@/machines/games/giselda/pickup';
import type { shotChart, ShotKind } from '@/machines/games/giselda/shot';
import type { switchChart } from '@/machines/games/giselda/switch';
import type { DungeonMap } from './dungeon-map';
import type { MonsterCharts, MonsterKind } from '../monsters/bestiary';
import type { Dungeon } from '../format/dungeon';
import type { Ground } from './ground';
import type { PickupKind } from '../format/legend';
import type { Doorway, Feature, Room } from './room';
import type { Direction, Vector } from './space';

/** A shot, a drop or a summoned bat has a negative id, and no flag. */
type Thing<M extends AnyStateMachine> = Entity<NamesOf<M>> & Feature;

interface Fighter {
  facing: Direction;
  /** The way that the last blow threw it. */
  recoil: Direction;
  health: number;
}

export interface Hero extends Entity<NamesOf<typeof heroChart>>, Fighter {
  fullHealth: number;
  keys: number;
  hasBoomerang: boolean;
  /** The treasure that he last found. */
  trophy: PickupKind | null;
  /** A press that is waiting for him to be free. */
  bufferedPress: { readonly button: Input; readonly tick: number } | null;
}

export interface Monster extends Thing<MonsterCharts[MonsterKind]>, Fighter {
  readonly kind: MonsterKind;
  readonly home: Box;
  /** In pixels, for one that moves off the four directions. */
  bearing: Vector;
}

export interface Shot extends Thing<typeof shotChart> {
  readonly kind: ShotKind;
  bearing: Vector;
}

export interface Boomerang extends Entity<NamesOf<typeof boomerangChart>> {
  readonly direction: Direction;
}

export interface Pickup extends Thing<typeof pickupChart> {
  readonly kind: PickupKind;
}

export interface Door extends Thing<typeof doorChart> {
  readonly doorway: Doorway;
}

export interface Block extends Thing<typeof blockChart> {
  /** Where it rests, or is sliding to. */
  goal: Box;
}

export interface Switch extends Thing<typeof switchChart> {
  readonly kind: 'plate' | 'crystal';
}

export type Music = Entity<NamesOf<typeof musicChart>>;

/** The entities that are created again each time that the hero enters an area. */
export interface RoomEntities {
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

export interface GiseldaWorld extends World, RoomEntities {
  readonly course: Course<Dungeon>;
  levelIndex: number;
  dungeonMap: DungeonMap;
  /** By feature id: 1 once it is visited, slain, taken or opened. It is replaced, never changed. */
  flags: Uint8Array;
  room: Room;
  ground: Ground;
  /** Where the hero came into this area, and so where he returns after dying. */
  entrance: Box;
  crossing: Crossing | null;
  hero: Hero;
  music: Music;
  /** The id of the last shot or drop. */
  lastId: number;
}

/** How many ticks are left until an entity's last timer is due. */
export const ticksToGo = ({ chartState }: Entity, tick: number): number =>
  (chartState.timers.at(-1)?.dueTick ?? tick) - tick;

export const isFlagged = ({ flags }: Pick<GiseldaWorld, 'flags'>, { id }: Feature): boolean =>
  flags[id] === 1;

export function setFlag(world: GiseldaWorld, feature: Feature): void {
  if (feature.id >= 0 && !isFlagged(world, feature)) world.flags = world.flags.with(feature.id, 1);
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
