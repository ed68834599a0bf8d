/** A room as the hero's progress has left it: what is open, and what is still to be done. */

import { PRIZE } from '../level/legend';
import type { Item } from '../level/items';
import { BESTIARY, isMortal } from '../level/bestiary';
import { canSpawn } from '../world/dungeon-map';
import type { Realm } from '../world/realm';
import type { Doorway, Feature, Room, Spawner } from '../world/room';

/** All that the search knows of a run, apart from where the hero is. */
export interface Progress {
  isDone(feature: Feature): boolean;
  hasKeyFor(room: Room): boolean;
  readonly items: readonly Item[];
  /** Whether he is taken to have the gems for whatever is for sale. */
  readonly canBuy?: boolean;
}

export interface Setting {
  /** Settings with the same key offer the same moves. */
  readonly key: string;
  readonly realm: Realm;
  readonly room: Room;
  readonly items: readonly Item[];
  readonly hasKey: boolean;
  readonly shutDoors: readonly Doorway[];
  /** Without the blocks that have sunk and the switches that are on. */
  readonly fixtures: Room['fixtures'];
  /** Fires, and the braziers that are lit. */
  readonly fires: Room['fixtures'];
  /** Those that are on show, other than mere hearts and gems, and wares that he cannot buy. */
  readonly pickups: Room['pickups'];
  /** The monsters that the hero has the items to beat. */
  readonly prey: readonly Spawner[];
}

export const mortalsIn = ({ spawners }: Room): Spawner[] =>
  spawners.filter((spawner) => canSpawn(spawner, isMortal));

/** The items that a spawner's monster fears, and that the hero lacks. */
export function itemsLacked({ candidates }: Spawner, items: readonly Item[]): Item[] {
  const feared = candidates.flatMap(({ kind }) => BESTIARY[kind].fears ?? []);
  return [...new Set(feared)].filter((item) => !items.includes(item));
}

export function settingOf(realm: Realm, room: Room, progress: Progress): Setting {
  const { isDone, items } = progress;
  const isLeft = (feature: Feature): boolean => !isDone(feature);
  const living = mortalsIn(room).filter(isLeft);
  const isSwitched = realm.mapOf(room).switchesFor(room).every(isDone);
  const isOpen = (door: Doorway): boolean =>
    isDone(door) ||
    (door.kind === 'gate' ? isSwitched : door.kind === 'shutter' && living.length === 0);
  const shutDoors = room.doorways.filter((door) => !isOpen(door));
  const left = {
    shutDoors,
    fixtures: room.fixtures.filter(isLeft),
    prey: living.filter((spawner) => itemsLacked(spawner, items).length === 0),
    pickups: room.pickups.filter(isLeft).filter(({ kind, symbol }) => {
      if (symbol === PRIZE) return living.length === 0;
      return kind !== 'heart' && kind !== 'gem' && (progress.canBuy || !room.area.prices[kind]);
    }),
  };
  const hasKey = shutDoors.some(({ kind }) => kind === 'lock') && progress.hasKeyFor(room);
  const fires = room.fixtures.filter(
    (each) => each.kind === 'fire' || (each.kind === 'brazier' && isDone(each)),
  );
  const ids = Object.values(left).flatMap((features) => features.map(({ id }) => id));
  const key = [room.id, hasKey, ...items, ...ids].join();
  return { ...left, key, realm, room, items, hasKey, fires };
}
