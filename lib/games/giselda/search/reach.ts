/** All that the hero can get done in one dungeon without making a choice that he might regret. */

import { inMenuOrder, isItem, type Item } from '../level/items';
import type { DungeonMap } from '../world/dungeon-map';
import type { Realm } from '../world/realm';
import type { Room } from '../world/room';
import { cached } from './cache';
import type { Deed } from './deeds';
import { arrivalAt, doorsAt } from './model';
import { settingOf, type Progress, type Setting } from './setting';
import { keyOfArrival, type Visits } from './visits';

/** A deed that uses something up: a key, or one of several blocks or plates. */
export interface Choice extends Deed {
  readonly spendsKey: boolean;
}

export interface Reach {
  /** The ids of all that is done, the choices included. */
  readonly done: ReadonlySet<number>;
  readonly items: readonly Item[];
  /** What he could do next, at a price. */
  readonly choices: readonly Choice[];
  /** The rooms that he can enter, the first room of each neighbouring dungeon included. */
  readonly rooms: ReadonlySet<Room>;
}

export const keyOfChoice = ({ id, block, spendsKey }: Choice): string =>
  `${id}:${block?.id ?? spendsKey}`;

/** With one block and one plate left in a room, there is nothing to choose between. */
function isChoice({ kind }: Deed, { fixtures }: Setting): boolean {
  if (kind !== 'plate') return kind === 'lock';
  return fixtures.filter((each) => each.kind === 'plate' || each.kind === 'block').length > 2;
}

export class Explorer {
  constructor(
    private readonly realm: Realm,
    private readonly visits: Visits,
    private readonly canBuy: boolean,
  ) {}

  /**
   * Every deed but a choice only ever adds to what the hero can do, and he can always get back to
   * the start. So doing them all, in any order, loses nothing.
   */
  reach(map: DungeonMap, chosen: readonly Choice[], kit: readonly Item[]): Reach {
    const done = new Set(chosen.flatMap(({ id, block }) => (block ? [id, block.id] : [id])));
    let keys = -chosen.filter(({ spendsKey }) => spendsKey).length;
    let items = kit;
    for (;;) {
      const progress = {
        items,
        isDone: ({ id }: { id: number }) => done.has(id),
        hasKeyFor: () => keys > 0,
        canBuy: this.canBuy,
      };
      const { deeds, choices, rooms } = this.tour(map, progress);
      if (deeds.length === 0) return { done, items, choices, rooms };
      for (const { id, kind, block } of deeds) {
        if (done.has(id)) continue;
        done.add(id);
        if (block) done.add(block.id);
        if (kind === 'key') keys++;
        if (isItem(kind)) items = inMenuOrder([...items, kind]);
      }
    }
  }

  /** Goes everywhere that the hero can from the start, and notes what he could do there. */
  private tour(
    map: DungeonMap,
    progress: Progress,
  ): Pick<Reach, 'choices' | 'rooms'> & { deeds: Deed[] } {
    const { realm } = this;
    const settings = new Map<Room, Setting>();
    const deeds: Deed[] = [];
    const choices = new Map<string, Choice>();
    const offer = (choice: Choice): void => void choices.set(keyOfChoice(choice), choice);
    const rooms = new Set<Room>();
    const arrivals = new Map(map.start ? [['start', arrivalAt(map.start)]] : []);
    for (const arrival of arrivals.values()) {
      const { room, place } = arrival;
      rooms.add(room);
      if (realm.mapOf(room) !== map) continue;
      const setting = cached(settings, room, () => settingOf(realm, room, progress));
      const doors = doorsAt(setting, place).map((door) => ({ ...door, room }));
      // To arrive in a lock opens it for nothing, but he might have spent a key on it first.
      for (const door of doors) {
        if (door.kind === 'lock') offer({ ...door, spendsKey: false });
        else deeds.push(door);
      }
      if (doors.length > 0) continue;
      const visit = this.visits.to(setting, arrival);
      for (const deed of visit.deeds) {
        if (isChoice(deed, setting)) offer({ ...deed, spendsKey: deed.kind === 'lock' });
        else deeds.push(deed);
      }
      for (const next of visit.departures) arrivals.set(keyOfArrival(next), next);
    }
    return { deeds, rooms, choices: [...choices.values()] };
  }
}
