/**
 * A realm as positions and the moves between them. It leaves out time and the monsters' attacks.
 * The solver plans its route over it, and the search for dead ends tries every route.
 */

import { overlaps } from '@/lib/engine/collision';
import { arrivalIn, exitUnder } from '../rules/exits';
import type { Placement } from '../world/dungeon-map';
import { nearestWhere } from '../world/ground';
import type { Realm } from '../world/realm';
import { fixturesOf, type Doorway, type Room } from '../world/room';
import { standAt, type Scene } from './aims';
import { cached } from './cache';
import { deedsIn, type Move } from './deeds';
import { boxAt, footingOn, NO_REGION, placeOf } from './footing';
import { firstLayout, Floors, keyOfLayout, placesOnCells, type Position } from './layout';
import { movesWithin } from './moves';
import type { Setting } from './setting';

/** An exit or stairs, by one of the places that it arrives at. */
interface Way {
  readonly places: number[];
  readonly to: Placement;
}

export const arrivalAt = ({ room, box }: Placement, isSwapped = false): Position => ({
  room,
  layout: null,
  isSwapped,
  place: placeOf(box),
});

/** The shut doors that the hero arrives in, which open for him. */
export const doorsAt = ({ shutDoors }: Setting, place: number): Doorway[] =>
  shutDoors.filter(
    ({ box, cells }) => overlaps(box, boxAt(place)) && placesOnCells(cells).includes(place),
  );

export const keyOfScene = ({
  setting,
  layout,
  region,
}: Pick<Scene, 'setting' | 'layout' | 'region'>): string =>
  `${setting.key} ${keyOfLayout(layout)} ${region}`;

export class Model {
  readonly floors = new Floors();
  private readonly ways = new Map<Room, readonly Way[]>();

  constructor(readonly realm: Realm) {}

  sceneAt(setting: Setting, { layout: given, isSwapped, place }: Position): Scene {
    const layout = given ?? {
      ...firstLayout(setting, isSwapped),
      changed: doorsAt(setting, place).map(({ id }) => id),
    };
    const floor = this.floors.of(setting, layout);
    // A block may have gone back to his doorway.
    const free = floor.footing[place]
      ? place
      : placeOf(
          nearestWhere((box) => box.x >= 0 && floor.footing[placeOf(box)] === 1, boxAt(place)) ??
            boxAt(place),
        );
    return { ...floor, setting, layout, region: floor.regions[free] ?? NO_REGION };
  }

  movesIn(scene: Scene): Move[] {
    if (scene.region === NO_REGION) return [];
    const moves = [
      ...deedsIn(scene),
      ...movesWithin(scene, this.floors),
      ...this.departures(scene),
    ];
    return moves.filter(({ aims }) => aims.length > 0);
  }

  private departures(scene: Scene): Move[] {
    const { room } = scene.setting;
    return cached(this.ways, room, () => [...this.exitsOf(room), ...this.stairsOf(room)]).map(
      ({ places, to }) => {
        const isSameDungeon = this.realm.mapOf(to.room) === this.realm.mapOf(room);
        return {
          aims: standAt(scene, places),
          to: arrivalAt(to, isSameDungeon && scene.layout.isSwapped),
        };
      },
    );
  }

  private exitsOf(room: Room): Way[] {
    const ways = new Map<string, Way>();
    footingOn(room.ground.hero).forEach((isClear, place) => {
      const direction = isClear ? exitUnder(room, boxAt(place)) : undefined;
      const next = direction && this.realm.mapOf(room).next(room, direction);
      const box = next && arrivalIn(next, boxAt(place), direction);
      if (box)
        cached(ways, `${next.id} ${placeOf(box)}`, () => ({
          places: [],
          to: { room: next, box },
        })).places.push(place);
    });
    return [...ways.values()];
  }

  private stairsOf(room: Room): Way[] {
    const to = this.realm.beyondStairs(room);
    return fixturesOf(room, 'stairs').flatMap(({ box }) =>
      to ? { places: [placeOf(box)], to } : [],
    );
  }
}
