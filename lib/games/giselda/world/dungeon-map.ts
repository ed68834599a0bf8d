/** A dungeon made ready for play: how its rooms join, where it starts and what wins it. */

import type { Box } from '@/lib/engine/collision';
import { isBoss, isMortal, type MonsterKind } from '../monsters/bestiary';
import { beyond, marksIn, nameOf, type Dungeon, type Mark } from '../format/dungeon';
import { nearestClear } from './ground';
import { ANY_ENEMY, START } from '../format/legend';
import { buildRoom, placeMonster, initialGround, type Spawner, type Room } from './room';
import { boxAround, type Direction } from './space';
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

export class DungeonMap {
  /** One more than the highest id of a feature. */
  readonly features: number;
  /** Null where the hero has no room to stand. */
  readonly start: Placement | null;
  /** The monsters whose deaths win the dungeon. */
  readonly targets: readonly number[];
  /** The rooms that can be reached from the start, the nearest first. */
  readonly reachable: readonly Room[];
  private readonly byName = new Map<string, Room>();

  constructor(readonly dungeon: Dungeon) {
    const names = new Set(dungeon.areas.map(nameOf));
    let features = 0;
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
    this.targets = this.chooseTargets(rings).map(({ id }) => id);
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

  /** The rooms grouped by their distance from `first`, counted in exits. */
  private ringsRound(first: Room): Room[][] {
    const seen = new Set([first]);
    const rings = [[first]];
    for (const ring of rings) {
      const around = ring.flatMap((room) =>
        room.exits.flatMap((way) => this.next(room, way) ?? []),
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
