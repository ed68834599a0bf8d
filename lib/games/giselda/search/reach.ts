/** All that the hero can get done in one dungeon without making a choice that he might regret. */

import { inMenuOrder, isItem, type Item } from '../items';
import type { DungeonMap } from '../world/dungeon-map';
import type { Room } from '../world/room';
import type { Scene } from './aims';
import { cached } from './cache';
import type { Deed } from './deeds';
import type { Position } from './layout';
import { arrivalAt, doorsAt, keyOfScene, type Model } from './model';
import { settingOf, type Progress, type Setting } from './setting';

/** The most layouts that are tried, in one visit to a room and in all. */
export const MOST_LAYOUTS = { visit: 40_000, all: 400_000 };

/** A deed that uses something up: a key, or one of several blocks or plates. */
export interface Choice extends Deed {
  readonly spendsKey: boolean;
}

/** What can come of entering a room at one place. */
interface Visit {
  readonly deeds: readonly Deed[];
  readonly departures: readonly Position[];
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

const keyOfArrival = ({ room, place, isSwapped }: Position): string =>
  `${room.id} ${place} ${isSwapped}`;

/** With one block and one plate left in a room, there is nothing to choose between. */
function isChoice({ kind }: Deed, { fixtures }: Setting): boolean {
  if (kind !== 'plate') return kind === 'lock';
  return fixtures.filter((each) => each.kind === 'plate' || each.kind === 'block').length > 2;
}

export class Explorer {
  /** The rooms in which there were too many layouts to try them all. */
  readonly unfinished = new Set<Room>();
  private readonly visits = new Map<string, Visit>();
  private readonly arrivals = new Map<string, Visit>();
  private layoutsLeft = MOST_LAYOUTS.all;

  constructor(private readonly model: Model) {}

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
    const { realm } = this.model;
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
      const visit = this.visit(setting, arrival);
      for (const deed of visit.deeds) {
        if (isChoice(deed, setting)) offer({ ...deed, spendsKey: deed.kind === 'lock' });
        else deeds.push(deed);
      }
      for (const next of visit.departures) arrivals.set(keyOfArrival(next), next);
    }
    return { deeds, rooms, choices: [...choices.values()] };
  }

  private visit(setting: Setting, arrival: Position): Visit {
    return cached(this.arrivals, `${setting.key} ${keyOfArrival(arrival)}`, () => {
      const first = this.model.sceneAt(setting, arrival);
      return cached(this.visits, keyOfScene(first), () => this.tryLayouts(first, arrival));
    });
  }

  private tryLayouts(first: Scene, arrival: Position): Visit {
    const { setting } = first;
    const deeds = new Map<string, Deed>();
    const departures = new Map<string, Position>();
    const positions = new Map([[keyOfScene(first), arrival]]);
    for (const position of positions.values()) {
      for (const { deed, to } of this.model.movesIn(this.model.sceneAt(setting, position))) {
        if (deed) deeds.set(`${deed.id} ${deed.block?.id}`, deed);
        else if (to?.layout === null) departures.set(keyOfArrival(to), to);
        else if (to)
          positions.set(keyOfScene({ setting, layout: to.layout, region: to.place }), to);
      }
      if (positions.size <= MOST_LAYOUTS.visit && this.layoutsLeft-- > 0) continue;
      this.unfinished.add(setting.room);
      break;
    }
    return { deeds: [...deeds.values()], departures: [...departures.values()] };
  }
}
