import type { AnyStateMachine } from 'xstate';
import type { Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Input } from '@/lib/engine/input';
import type { World } from '@/lib/engine/world';
import type { arrowChart } from '@/machines/games/giselda/arrow';
import type { bombChart } from '@/machines/games/giselda/bomb';
import type { flameChart } from '@/machines/games/giselda/flame';
import type { hookChart } from '@/machines/games/giselda/hook';
import type { mirrorChart } from '@/machines/games/giselda/mirror';
import type { orbChart } from '@/machines/games/giselda/orb';
import type { pegsChart } from '@/machines/games/giselda/pegs';
import type { personChart } from '@/machines/games/giselda/person';
import type { blockChart } from '@/machines/games/giselda/block';
import type { boomerangChart } from '@/machines/games/giselda/boomerang';
import type { doorChart } from '@/machines/games/giselda/door';
import type { heroChart } from '@/machines/games/giselda/hero';
import type { musicChart } from '@/machines/games/giselda/music';
import type { pickupChart } from '@/machines/games/giselda/pickup';
import type { shotChart, ShotKind } from '@/machines/games/giselda/shot';
import type { switchChart } from '@/machines/games/giselda/switch';
import type { DungeonMap } from './dungeon-map';
import type { MonsterCharts, MonsterKind } from '../level/bestiary';
import type { Dungeon } from '../level/dungeon';
import type { Ground } from './ground';
import type { PegsKind, PersonKind, PickupKind, SwitchKind } from '../level/legend';
import type { Item } from '../level/items';
import type { Realm } from './realm';
import type { Doorway, Feature, Patch, Room } from './room';
import type { Direction, Vector } from '../level/space';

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
  /** For the dungeon that he is in. */
  keys: number;
  gems: number;
  /** Heart pieces that do not yet make a container. */
  pieces: number;
  /** In the order of the menu. */
  items: readonly Item[];
  /** The one that he holds. */
  item: Item | null;
  charges: number;
  fullCharges: number;
  /** How long the next charge has been coming back. */
  refillTicks: number;
  /** The treasure that he last found, and when. */
  trophy: PickupKind | null;
  trophyTick: number;
  /** Buttons that do nothing until they are let go, so that he does not walk straight back up stairs. */
  ignored: Input;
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

export type Bomb = Thing<typeof bombChart>;

export interface Arrow extends Thing<typeof arrowChart> {
  direction: Direction;
  /** The id of the last mirror that turned it. */
  mirror: number | null;
}

export interface Hook extends Entity<NamesOf<typeof hookChart>> {
  readonly direction: Direction;
  /** Where it is pulling the hero to, once it holds a post. */
  landing: Box | null;
}

export interface Flame extends Thing<typeof flameChart> {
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
  readonly kind: SwitchKind;
}

export type Orb = Thing<typeof orbChart>;

export interface Pegs extends Thing<typeof pegsChart> {
  readonly patch: Patch<PegsKind>;
}

export interface Mirror extends Thing<typeof mirrorChart> {
  /** As it is drawn in the area's file. */
  readonly symbol: string;
}

export interface Person extends Thing<typeof personChart> {
  readonly kind: PersonKind;
  readonly symbol: string;
}

export type Music = Entity<NamesOf<typeof musicChart>>;

/** The entities that are created again each time that the hero enters an area. */
export interface RoomEntities {
  monsters: Monster[];
  shots: Shot[];
  boomerang: Boomerang | null;
  bombs: Bomb[];
  arrows: Arrow[];
  hook: Hook | null;
  flames: Flame[];
  pickups: Pickup[];
  doors: Door[];
  blocks: Block[];
  switches: Switch[];
  orbs: Orb[];
  pegs: Pegs[];
  mirrors: Mirror[];
  people: Person[];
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
  realm: Realm;
  /** The part of the realm that the hero is in. */
  dungeonMap: DungeonMap;
  /** By level: the keys that he had when he last left it. */
  keysLeft: Readonly<Record<number, number>>;
  /** Whether the orbs have swapped this dungeon's pegs. */
  isSwapped: boolean;
  /** By feature id: 1 once it is visited, slain, taken or opened. It is replaced, never changed. */
  flags: Uint8Array;
  room: Room;
  ground: Ground;
  /** Where the hero came into this area, and so where he returns after dying. */
  entrance: Box;
  /** What `isSwapped` was then. */
  wasSwapped: boolean;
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

/** The lists among a room's entities. */
export const listsIn = (room: RoomEntities): (readonly Entity[])[] => [
  room.monsters,
  room.shots,
  room.bombs,
  room.arrows,
  room.flames,
  room.pickups,
  room.doors,
  room.blocks,
  room.switches,
  room.orbs,
  room.pegs,
  room.mirrors,
  room.people,
];

/** Every entity of a world. */
export function entitiesIn(world: GiseldaWorld): Entity[] {
  const { hero, music, boomerang, hook } = world;
  const lists = listsIn(world).flat();
  return [hero, music, ...lists, ...[boomerang, hook].flatMap((each) => each ?? [])];
}

const copies = <Each>(list: readonly Each[]): Each[] => list.map((each) => ({ ...each }));

export function copyWorld(world: GiseldaWorld): GiseldaWorld {
  return {
    ...world,
    hero: { ...world.hero },
    music: { ...world.music },
    boomerang: world.boomerang && { ...world.boomerang },
    hook: world.hook && { ...world.hook },
    monsters: copies(world.monsters),
    shots: copies(world.shots),
    bombs: copies(world.bombs),
    arrows: copies(world.arrows),
    flames: copies(world.flames),
    pickups: copies(world.pickups),
    doors: copies(world.doors),
    blocks: copies(world.blocks),
    switches: copies(world.switches),
    orbs: copies(world.orbs),
    pegs: copies(world.pegs),
    mirrors: copies(world.mirrors),
    people: copies(world.people),
  };
}
