/** A dungeon as a graph of the places where the hero can stand, with its objectives. */

import { sweep, type Box } from '@/lib/engine/collision';
import { OUTWARD_TICKS } from '@/machines/games/giselda/boomerang';
import { canSpawn, type DungeonMap } from '../world/dungeon-map';
import { isMortal } from '../monsters/bestiary';
import { arrivalIn, exitUnder } from '../rules/exits';
import { PRIZE } from '../format/legend';
import type { Feature, Room } from '../world/room';
import { ahead, CELL, centredOn, DIRECTIONS, grown, PIXEL, WAYS } from '../world/space';
import { HERO, SPEEDS } from '../tuning';
import { boxAt, footingOn, placeOf, PLACES, placesOn, type Network } from './footing';

export interface Progress {
  isDone(feature: Feature): boolean;
  readonly keys: number;
  readonly hasBoomerang: boolean;
}

export interface Objective extends Feature {
  readonly kind: 'slay' | 'push' | 'strike' | 'unlock' | 'key' | 'boomerang' | 'container';
  readonly room: Room;
  readonly box: Box;
  /** What must be completed first. */
  readonly after: readonly Feature[];
}

/** How near the hero must come. A weapon reaches further than a hand. */
const REACH: Readonly<Partial<Record<Objective['kind'], number>>> = {
  slay: 3 * CELL,
  push: 1,
  strike: 1,
  unlock: 1,
};
/** The share of the boomerang's range that is counted on. */
const SURE_RANGE = 0.9;

const mortalsIn = ({ spawners }: Room): Room['spawners'] =>
  spawners.filter((spawner) => canSpawn(spawner, isMortal));

function objectivesIn(room: Room, targets: ReadonlySet<number>): Objective[] {
  const objective = (
    kind: Objective['kind'],
    { id, box }: Feature & { box: Box },
    after: Objective['after'] = [],
  ): Objective => ({ id, kind, room, box, after });
  const isSealed =
    room.doorways.some(({ kind }) => kind === 'shutter') ||
    room.pickups.some(({ symbol }) => symbol === PRIZE);
  return [
    ...mortalsIn(room).flatMap(({ id, candidates: [spawn] }) =>
      spawn && (isSealed || targets.has(id)) ? objective('slay', { id, box: spawn.box }) : [],
    ),
    ...room.doorways.flatMap((each) => (each.kind === 'lock' ? objective('unlock', each) : [])),
    ...room.fixtures.flatMap((each) =>
      each.kind === 'plate'
        ? objective('push', each)
        : each.kind === 'crystal'
          ? objective('strike', each)
          : [],
    ),
    ...room.pickups.flatMap(({ kind, symbol, ...spot }) =>
      kind === 'key' || kind === 'boomerang' || kind === 'container'
        ? objective(kind, spot, symbol === PRIZE ? mortalsIn(room) : [])
        : [],
    ),
  ];
}

/** The places from which the boomerang reaches a box. */
function throwingPlaces({ ground }: Room, target: Box): number[] {
  return DIRECTIONS.flatMap((direction) => {
    const { axis, [axis]: sign } = WAYS[direction];
    const range = Math.floor(OUTWARD_TICKS * SPEEDS.boomerang * PIXEL[axis] * SURE_RANGE);
    const clear = Math.abs(sweep(ground.weapon, centredOn(target, [1, 1]), axis, sign * range));
    return Array.from({ length: Math.floor(clear / CELL) }, (_, cells) =>
      placeOf(ahead(centredOn(target, HERO.size), direction, cells * CELL)),
    ).filter((place) => place >= 0 && place < PLACES);
  });
}

export class DungeonGraph {
  readonly objectives: readonly Objective[];
  private readonly bases: ReadonlyMap<Room, number>;
  /** The edges through exits, forward and in reverse. */
  private readonly leaps = {
    onward: new Map<number, number[]>(),
    back: new Map<number, number[]>(),
  };

  constructor(readonly dungeonMap: DungeonMap) {
    const targets = new Set(dungeonMap.targets);
    this.objectives = dungeonMap.reachable.flatMap((room) => objectivesIn(room, targets));
    this.bases = new Map(dungeonMap.reachable.map((room, index) => [room, index * PLACES]));
    for (const room of dungeonMap.reachable) this.link(room);
  }

  /** The node of a room's first place. */
  baseOf(room: Room): number {
    return this.bases.get(room) ?? 0;
  }

  /** With `back`, its distances are to the sources and not from them. */
  network({ isDone }: Progress, way: 'onward' | 'back'): Network {
    const open = new Uint8Array(this.bases.size * PLACES);
    for (const [room, base] of this.bases) {
      open.set(footingOn(room.ground.hero), base);
      const needs = {
        shutter: mortalsIn(room),
        gate: room.fixtures.filter(({ kind }) => kind === 'plate' || kind === 'crystal'),
      };
      for (const door of room.doorways) {
        if (isDone(door) || (door.kind !== 'lock' && needs[door.kind].every(isDone))) continue;
        const places = door.cells.flatMap((cell) =>
          placesOn({ ...boxAt(cell), width: CELL, height: CELL }),
        );
        for (const place of places) open[base + place] = 0;
      }
    }
    return {
      size: open.length,
      isOpen: (node) => open[node] === 1,
      leaps: (node) => this.leaps[way].get(node),
    };
  }

  /**
   * The nodes from which an objective can be completed now. None if it is done or not yet
   * available.
   */
  nodesFor(objective: Objective, { isDone, keys, hasBoomerang }: Progress): number[] {
    const { kind, room, box, after } = objective;
    if (isDone(objective) || !after.every(isDone) || (kind === 'unlock' && keys === 0)) return [];
    const canThrow = hasBoomerang && (kind === 'strike' || kind === 'key');
    return [
      ...placesOn(grown(box, REACH[kind] ?? 0)),
      ...(canThrow ? throwingPlaces(room, box) : []),
    ].map((place) => this.baseOf(room) + place);
  }

  private link(room: Room): void {
    footingOn(room.ground.hero).forEach((isClear, place) => {
      const direction = isClear ? exitUnder(room, boxAt(place)) : undefined;
      const next = direction && this.dungeonMap.next(room, direction);
      const arrival = next && arrivalIn(next, boxAt(place), direction);
      if (!arrival) return;
      const [from, to] = [this.baseOf(room) + place, this.baseOf(next) + placeOf(arrival)];
      this.leaps.onward.set(from, [to]);
      this.leaps.back.set(to, [...(this.leaps.back.get(to) ?? []), from]);
    });
  }
}
