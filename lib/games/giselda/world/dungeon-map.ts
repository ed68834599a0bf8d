/** A dungeon made ready for play: how its rooms join, where it starts and what wins it. */

import { touches, type Box } from '@/lib/engine/collision';
import { isBoss, isMortal, type MonsterKind } from '../level/bestiary';
import { beyond, marksIn, nameOf, type Dungeon, type Mark } from '../level/dungeon';
import { inMenuOrder, isItem, type Item } from '../level/items';
import { nearestClear } from './ground';
import { ANY_ENEMY, isSwitch, START } from '../level/legend';
import { dungeonBelow } from '../level/play-notes';
import {
  buildRoom,
  fixturesOf,
  placeMonster,
  initialGround,
  type Feature,
  type Spawner,
  type Room,
} from './room';
import { ahead, boxAround, type Direction } from '../level/space';
import { HERO } from '../tuning';

const DEFAULT_START = { column: 40, row: 30 };
/** What the lone enemy of the farthest area becomes. */
const DEFAULT_BOSS = 'dragon';

/** A place for the hero to stand. */
export interface Placement {
  readonly room: Room;
  readonly box: Box;
}

export const canSpawn = ({ candidates }: Spawner, test: (kind: MonsterKind) => boolean): boolean =>
  candidates.some(({ kind }) => test(kind));

export const isOverworld = ({ areas }: Dungeon): boolean => areas.some(dungeonBelow);

/** Where the hero stands when he comes out of a room's stairs, if it has stairs with room below. */
export function footOfStairs(room: Room): Placement | null {
  const [stairs] = fixturesOf(room, 'stairs');
  const box = stairs && ahead(stairs.box, 'down', stairs.box.height);
  return box && !touches(initialGround(room).walker, box) ? { room, box } : null;
}

export class DungeonMap {
  /** One more than the highest id of a feature. */
  readonly features: number;
  /** Null where the hero has no room to stand. */
  readonly start: Placement | null;
  /** The monsters whose deaths win the dungeon. An overworld has none. */
  readonly targets: readonly number[];
  /** The rooms that can be reached from the start, the nearest first. */
  readonly reachable: readonly Room[];
  private readonly byName = new Map<string, Room>();
  private readonly switches = new Map<Room, readonly Feature[]>();

  /** Its features are numbered from `firstId`, so that those of a quest's dungeons all differ. */
  constructor(
    readonly dungeon: Dungeon,
    firstId = 0,
  ) {
    const names = new Set(dungeon.areas.map(nameOf));
    let features = firstId;
    for (const area of dungeon.areas) {
      const leads = (direction: Direction): boolean => names.has(nameOf(beyond(area, direction)));
      this.byName.set(
        nameOf(area),
        buildRoom(area, leads, () => features++),
      );
    }
    this.features = features;

    const marked = (room: Room): Mark | undefined =>
      marksIn(room.area, (symbol) => symbol === START)[0];
    const first = this.rooms.find(marked) ?? this.rooms[0];
    const rings = first ? this.ringsRound(first) : [];
    this.targets = isOverworld(dungeon) ? [] : this.chooseTargets(rings).map(({ id }) => id);
    // Choosing may have replaced a room with one that has a boss in it.
    this.reachable = rings.flat().flatMap(({ area }) => this.byName.get(nameOf(area)) ?? []);

    const [room] = this.reachable;
    const wanted = room && boxAround(marked(room) ?? DEFAULT_START, HERO.size);
    const box = wanted && nearestClear(initialGround(room).walker, wanted);
    this.start = box ? { room, box } : null;
  }

  get rooms(): Room[] {
    return [...this.byName.values()];
  }

  next({ area }: Room, direction: Direction): Room | undefined {
    return this.byName.get(nameOf(beyond(area, direction)));
  }

  /** The room of this dungeon that a room's stairs lead to. */
  below({ area }: Room): Room | undefined {
    return this.byName.get(area.stairs);
  }

  /** The switches that a room's gates wait for: its own, and those of the areas that it names. */
  switchesFor(room: Room): readonly Feature[] {
    const known = this.switches.get(room);
    if (known) return known;
    const named = room.area.switches.flatMap((name) => this.byName.get(name) ?? []);
    const fixtures = [...new Set([room, ...named])].flatMap((each) => each.fixtures);
    const switches = fixtures.filter(({ kind }) => isSwitch(kind));
    this.switches.set(room, switches);
    return switches;
  }

  /** The rooms grouped by their distance from `first`, counted in exits and stairs. */
  private ringsRound(first: Room): Room[][] {
    const seen = new Set([first]);
    const rings = [[first]];
    for (const ring of rings) {
      const around = ring.flatMap((room) =>
        [...room.exits.map((way) => this.next(room, way)), this.below(room)].flatMap(
          (each) => each ?? [],
        ),
      );
      const fresh = [...new Set(around)].filter((room) => !seen.has(room));
      for (const room of fresh) seen.add(room);
      if (fresh.length > 0) rings.push(fresh);
    }
    return rings;
  }

  /** The bosses that are named; else the lone enemy of the farthest area; else every monster. */
  private chooseTargets(rings: readonly Room[][]): Spawner[] {
    const mortals = rings
      .flat()
      .flatMap(({ spawners }) => spawners.filter((spawner) => canSpawn(spawner, isMortal)));
    const bosses = mortals.filter((spawner) => canSpawn(spawner, isBoss));
    if (bosses.length > 0) return bosses;

    for (const room of rings.at(-1) ?? []) {
      const [lone, other] = room.spawners;
      if (lone?.symbol !== ANY_ENEMY || other || !mortals.includes(lone)) continue;
      const candidates = placeMonster(initialGround(room), lone, DEFAULT_BOSS);
      if (candidates.length > 0)
        this.byName.set(nameOf(room.area), { ...room, spawners: [{ ...lone, candidates }] });
      return [lone];
    }
    return mortals;
  }
}

const dungeonMaps = new WeakMap<Dungeon, DungeonMap>();

export function dungeonMapOf(dungeon: Dungeon): DungeonMap {
  const dungeonMap = dungeonMaps.get(dungeon) ?? new DungeonMap(dungeon);
  dungeonMaps.set(dungeon, dungeonMap);
  return dungeonMap;
}

/** The items of a dungeon's kit, and those that lie in it. */
export function itemsIn(dungeon: Dungeon): Item[] {
  const lying = dungeonMapOf(dungeon).rooms.flatMap(({ pickups }) =>
    pickups.map(({ kind }) => kind),
  );
  return inMenuOrder([...dungeon.kit.items, ...lying.filter(isItem)]);
}
