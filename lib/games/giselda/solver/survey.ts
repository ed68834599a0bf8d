/** A dungeon as one network of places, with the errands that can be run in it. */

import { sweep, type Box } from '@/lib/engine/collision';
import { OUTWARD_TICKS } from '@/machines/games/giselda/boomerang';
import { holds, type Atlas } from '../world/atlas';
import { isMortal } from '../monsters/bestiary';
import { arrivalIn, exitUnder } from '../rules/exits';
import { PRIZE } from '../format/legend';
import type { Feature, Room } from '../world/room';
import { ahead, CELL, centredOn, DIRECTIONS, grown, PIXEL, WAYS } from '../world/space';
import { HERO, PACES } from '../tuning';
import { boxAt, footingOn, placeOf, PLACES, placesOn, type Network } from './footing';

export interface Progress {
  isDone(feature: Feature): boolean;
  readonly keys: number;
  readonly hasBoomerang: boolean;
}

export interface Errand extends Feature {
  readonly kind: 'slay' | 'push' | 'strike' | 'unlock' | 'key' | 'boomerang' | 'container';
  readonly room: Room;
  readonly box: Box;
  /** What must be done before it can be. */
  readonly after: readonly Feature[];
}

/** How near the hero must come. A weapon reaches further than a hand. */
const REACH: Readonly<Partial<Record<Errand['kind'], number>>> = {
  slay: 3 * CELL,
  push: 1,
  strike: 1,
  unlock: 1,
};
/** The share of the boomerang's range that is counted on. */
const SURE_RANGE = 0.9;

const mortalsIn = ({ lairs }: Room): Room['lairs'] => lairs.filter((lair) => holds(lair, isMortal));

function errandsIn(room: Room, quarry: ReadonlySet<number>): Errand[] {
  const errand = (
    kind: Errand['kind'],
    { id, box }: Feature & { box: Box },
    after: Errand['after'] = [],
  ): Errand => ({ id, kind, room, box, after });
  const isSealed =
    room.doorways.some(({ kind }) => kind === 'shutter') ||
    room.pickups.some(({ symbol }) => symbol === PRIZE);
  return [
    ...mortalsIn(room).flatMap(({ id, tenants: [tenant] }) =>
      tenant && (isSealed || quarry.has(id)) ? errand('slay', { id, box: tenant.box }) : [],
    ),
    ...room.doorways.flatMap((each) => (each.kind === 'lock' ? errand('unlock', each) : [])),
    ...room.fixtures.flatMap((each) =>
      each.kind === 'plate'
        ? errand('push', each)
        : each.kind === 'crystal'
          ? errand('strike', each)
          : [],
    ),
    ...room.pickups.flatMap(({ kind, symbol, ...spot }) =>
      kind === 'key' || kind === 'boomerang' || kind === 'container'
        ? errand(kind, spot, symbol === PRIZE ? mortalsIn(room) : [])
        : [],
    ),
  ];
}

/** The places from which the boomerang reaches a box. */
function throwingPlaces({ ground }: Room, target: Box): number[] {
  return DIRECTIONS.flatMap((direction) => {
    const { axis, [axis]: sign } = WAYS[direction];
    const range = Math.floor(OUTWARD_TICKS * PACES.boomerang * PIXEL[axis] * SURE_RANGE);
    const clear = Math.abs(sweep(ground.weapon, centredOn(target, [1, 1]), axis, sign * range));
    return Array.from({ length: Math.floor(clear / CELL) }, (_, cells) =>
      placeOf(ahead(centredOn(target, HERO.size), direction, cells * CELL)),
    ).filter((place) => place >= 0 && place < PLACES);
  });
}

export class Survey {
  readonly errands: readonly Errand[];
  private readonly bases: ReadonlyMap<Room, number>;
  /** Where each place on an exit leads, and the other way about. */
  private readonly leaps = {
    onward: new Map<number, number[]>(),
    back: new Map<number, number[]>(),
  };

  constructor(readonly atlas: Atlas) {
    const quarry = new Set(atlas.quarry);
    this.errands = atlas.reachable.flatMap((room) => errandsIn(room, quarry));
    this.bases = new Map(atlas.reachable.map((room, index) => [room, index * PLACES]));
    for (const room of atlas.reachable) this.link(room);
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

  /** The nodes from which an errand can be run now: none, if it is done or must wait. */
  nodesFor(errand: Errand, { isDone, keys, hasBoomerang }: Progress): number[] {
    const { kind, room, box, after } = errand;
    if (isDone(errand) || !after.every(isDone) || (kind === 'unlock' && keys === 0)) return [];
    const canThrow = hasBoomerang && (kind === 'strike' || kind === 'key');
    return [
      ...placesOn(grown(box, REACH[kind] ?? 0)),
      ...(canThrow ? throwingPlaces(room, box) : []),
    ].map((place) => this.baseOf(room) + place);
  }

  private link(room: Room): void {
    footingOn(room.ground.hero).forEach((isClear, place) => {
      const direction = isClear ? exitUnder(room, boxAt(place)) : undefined;
      const next = direction && this.atlas.next(room, direction);
      const arrival = next && arrivalIn(next, boxAt(place), direction);
      if (!arrival) return;
      const [from, to] = [this.baseOf(room) + place, this.baseOf(next) + placeOf(arrival)];
      this.leaps.onward.set(from, [to]);
      this.leaps.back.set(to, [...(this.leaps.back.get(to) ?? []), from]);
    });
  }
}
