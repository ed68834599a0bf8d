/** All the rooms that the hero can walk among: one dungeon, or a quest's overworld and its dungeons. */

import type { Course } from '@/lib/engine/course';
import type { Dungeon } from '../level/dungeon';
import { dungeonBelow, WAY_OUT } from '../level/play-notes';
import { DungeonMap, dungeonMapOf, footOfStairs, isOverworld, type Placement } from './dungeon-map';
import { fixturesOf, type Room } from './room';

export class Realm {
  /** The overworld of a quest, or the only dungeon. */
  readonly first: DungeonMap;
  readonly isQuest: boolean;
  /** One more than the highest id of a feature. */
  readonly features: number;
  /** The monsters of all its dungeons that must be beaten. */
  readonly targets: readonly number[];
  private readonly owners: ReadonlyMap<Room, DungeonMap>;

  constructor(readonly maps: readonly [DungeonMap, ...DungeonMap[]]) {
    [this.first] = maps;
    this.isQuest = maps.length > 1;
    this.features = Math.max(...maps.map(({ features }) => features));
    this.targets = maps.flatMap(({ targets }) => targets);
    this.owners = new Map(maps.flatMap((map) => map.rooms.map((room) => [room, map] as const)));
  }

  get rooms(): Room[] {
    return [...this.owners.keys()];
  }

  mapOf(room: Room): DungeonMap {
    return this.owners.get(room) ?? this.first;
  }

  /** Where a room's stairs lead. Null if it has none, or they are shut. */
  beyondStairs(room: Room): Placement | null {
    const map = this.mapOf(room);
    if (room.area.stairs === WAY_OUT) return this.outside(map);
    const number = dungeonBelow(room.area);
    if (number) return (map === this.first && this.maps[number]?.start) || null;
    const below = map.below(room);
    return below ? footOfStairs(below) : null;
  }

  /** Where the menu returns the hero to: his dungeon's start, or from that room the overworld. */
  returnFrom(room: Room): Placement | null {
    const map = this.mapOf(room);
    return (room === map.start?.room && this.outside(map)) || map.start;
  }

  /** The foot of the overworld's stairs to a dungeon. */
  outside(map: DungeonMap): Placement | null {
    const number = this.maps.indexOf(map);
    const room = this.first.rooms.find(({ area }) => dungeonBelow(area) === number);
    return room ? footOfStairs(room) : null;
  }

  /** The rooms in which Giselda waits for a quest's last deed. With none, the last boss ends it. */
  get cages(): Room[] {
    const rooms = this.isQuest ? this.first.reachable : [];
    return rooms.filter((room) => fixturesOf(room, 'captive').length > 0);
  }
}

/** Whether the menu offers the way back to the start: only where the hero could be stranded. */
export function offersReturn({
  realm,
  dungeonMap,
}: {
  realm: Realm;
  dungeonMap: DungeonMap;
}): boolean {
  const isOneWay = ({ pegs, fixtures }: Room): boolean =>
    pegs.length > 0 || fixtures.some(({ kind }) => kind === 'post' || kind === 'stairs');
  return realm.isQuest || dungeonMap.rooms.some(isOneWay);
}

export const isQuest = ({ levels }: Course<Dungeon>): boolean =>
  levels.length > 1 && isOverworld(levels[0].level);

function questRealm([overworld, ...dungeons]: Course<Dungeon>['levels']): Realm {
  const maps: [DungeonMap, ...DungeonMap[]] = [dungeonMapOf(overworld.level)];
  for (const { level } of dungeons) maps.push(new DungeonMap(level, maps.at(-1)?.features));
  return new Realm(maps);
}

const realms = new WeakMap<object, Realm>();

/** The realm in which one of a course's levels is played. */
export function realmOf(course: Course<Dungeon>, levelIndex: number): Realm {
  const { levels } = course;
  const { level } = levels[levelIndex] ?? levels[0];
  const key = isQuest(course) ? levels : level;
  const realm =
    realms.get(key) ?? (key === level ? new Realm([dungeonMapOf(level)]) : questRealm(levels));
  realms.set(key, realm);
  return realm;
}

/** All that the worlds of a course point to and never change. */
export function fixedPartsOf(course: Course<Dungeon>): object[] {
  const all = new Set(course.levels.map((_, levelIndex) => realmOf(course, levelIndex)));
  const parts = [...all].flatMap((realm) => [
    realm,
    ...realm.maps,
    ...realm.rooms.flatMap((room) => [room, ...room.doorways, ...room.pegs]),
  ]);
  return [course, ...parts];
}
