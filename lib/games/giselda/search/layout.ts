/** What changes during one visit to a room, and the floor that it leaves the hero. */

import type { Box } from '@/lib/engine/collision';
import { cellsUnder, type Ground } from '../world/ground';
import { isRaised, type Feature, type Room } from '../world/room';
import { CELL } from '../level/space';
import { cached } from './cache';
import { boxAt, footingOn, placeOf, placesOn, regionsOf, type Footing } from './footing';
import type { Setting } from './setting';

export interface Layout {
  readonly isSwapped: boolean;
  readonly blocks: readonly (Feature & { readonly box: Box })[];
  /** The ids of the mirrors that are turned, and of the doors that were opened on this visit. */
  readonly changed: readonly number[];
}

/** The hero's place in a room. */
export interface Position {
  readonly room: Room;
  /** Null as he comes in, when the room has its first layout. */
  readonly layout: Layout | null;
  readonly isSwapped: boolean;
  readonly place: number;
}

export function keyOfLayout({ isSwapped, blocks, changed }: Layout): string {
  const places = blocks.map(({ box }) => placeOf(box));
  return `${isSwapped} ${places.join()} ${[...changed].sort().join()}`;
}

export function firstLayout({ fixtures }: Setting, isSwapped: boolean): Layout {
  return { isSwapped, blocks: fixtures.filter(({ kind }) => kind === 'block'), changed: [] };
}

export interface Floor {
  readonly ground: Ground;
  readonly footing: Footing;
  readonly regions: Int16Array;
}

/** Each is 16 KB, and a room with blocks has thousands. */
const KEPT_FLOORS = 1500;

const placesOnCell = (cell: number): number[] =>
  placesOn({ ...boxAt(cell), width: CELL, height: CELL });

const covering = new WeakMap<readonly number[], number[]>();

/** The places in which the hero would be on any of some cells. */
export function placesOnCells(cells: readonly number[]): number[] {
  const places = covering.get(cells) ?? [...new Set(cells.flatMap(placesOnCell))];
  covering.set(cells, places);
  return places;
}

export class Floors {
  private readonly known = new Map<string, Floor>();

  of({ room, shutDoors }: Setting, layout: Layout): Floor {
    const doors = shutDoors.filter(({ id }) => !layout.changed.includes(id));
    const pegs = room.pegs.filter((patch) => isRaised(patch, layout.isSwapped));
    const blocks = layout.blocks.map(({ box }) => box);
    const key = `${[room, ...doors, ...pegs].map(({ id }) => id).join()} ${blocks.map(placeOf).sort().join()}`;
    const make = (): Floor => {
      const footing = footingOn(room.ground.hero).slice();
      const covered = [
        ...[...doors, ...pegs].map(({ cells }) => placesOnCells(cells)),
        ...blocks.map(placesOn),
      ];
      for (const places of covered) for (const place of places) footing[place] = 0;
      const ground = room.ground.walled(
        [...doors.flatMap(({ cells }) => cells), ...blocks.flatMap(cellsUnder)],
        pegs.flatMap(({ cells }) => cells),
      );
      return { ground, footing, regions: regionsOf(footing) };
    };
    return cached(this.known, key, make, KEPT_FLOORS);
  }
}
