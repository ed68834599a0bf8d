/** Tries every order of a realm's choices, to find any after which it cannot be won. */

import { inMenuOrder, type Item } from '../level/items';
import type { DungeonMap } from '../world/dungeon-map';
import type { Realm } from '../world/realm';
import { fixturesOf, type Room } from '../world/room';
import { cached } from './cache';
import { Model } from './model';
import { Explorer, keyOfChoice, type Choice, type Reach } from './reach';
import { Visits } from './visits';

/** The most sets of choices that are tried. */
export const MOST_ORDERS = 50_000;

/** A choice that is open while the realm can still be won, and after which it cannot. */
export interface DeadEnd {
  readonly choice: Choice;
  /** How far the hero can then get. */
  readonly ending: Ending;
}

/** The hero's reach in each dungeon that he can enter, when he has no choice left. */
export type Ending = ReadonlyMap<DungeonMap, Reach>;

export interface Survey {
  /** How many sets of choices were tried. */
  readonly orders: number;
  readonly isWinnable: boolean;
  readonly deadEnds: readonly DeadEnd[];
  readonly endings: readonly Ending[];
  /** Whether it tried every order. */
  readonly isWhole: boolean;
  /** The rooms in which it could not try every layout. */
  readonly unfinished: readonly Room[];
}

const keyOf = (chosen: readonly Choice[]): string => chosen.map(keyOfChoice).sort().join();

function isWon(realm: Realm, ending: Ending): boolean {
  const isDone = (id: number): boolean => [...ending.values()].some(({ done }) => done.has(id));
  const { targets, cages } = realm;
  return (
    targets.every(isDone) &&
    (cages.length === 0 ||
      cages.some((room) => fixturesOf(room, 'captive').some(({ id }) => isDone(id))))
  );
}

class Search {
  readonly visits: Visits;
  readonly endings: Ending[] = [];
  readonly deadEnds = new Map<number, DeadEnd>();
  /** By the choices made: null if there is still a way to win, and else an ending. */
  readonly outcomes = new Map<string, Ending | null>();
  private readonly explorer: Explorer;
  private readonly reaches = new Map<string, Reach>();

  constructor(
    private readonly realm: Realm,
    private readonly kit: readonly Item[],
    canBuy: boolean,
  ) {
    this.visits = new Visits(new Model(realm));
    this.explorer = new Explorer(realm, this.visits, canBuy);
  }

  outcomeOf(chosen: readonly Choice[]): Ending | null {
    if (this.outcomes.size >= MOST_ORDERS) return this.outcomes.get(keyOf(chosen)) ?? null;
    return cached(this.outcomes, keyOf(chosen), () => {
      const reach = this.reachAfter(chosen);
      const choices = [...reach.values()].flatMap((each) => each.choices);
      const lost = choices.flatMap((choice) => {
        const ending = this.outcomeOf([...chosen, choice]);
        return ending ? { choice, ending } : [];
      });
      if (choices.length === 0) this.endings.push(reach);
      if (lost.length === choices.length && !isWon(this.realm, reach))
        return lost[0]?.ending ?? reach;
      for (const each of lost) cached(this.deadEnds, each.choice.id, () => each);
      return null;
    });
  }

  /** Dungeons affect each other only through items, so each is explored apart, until none gives more. */
  private reachAfter(chosen: readonly Choice[]): Ending {
    const { realm } = this;
    for (let items = this.kit; ;) {
      const reachIn = (map: DungeonMap): Reach => {
        const own = chosen.filter(({ room }) => realm.mapOf(room) === map);
        const key = `${realm.maps.indexOf(map)} ${items.join()} ${keyOf(own)}`;
        return cached(this.reaches, key, () => this.explorer.reach(map, own, items));
      };
      const { rooms } = reachIn(realm.first);
      const entered = realm.maps.filter(({ start }) => start && rooms.has(start.room));
      const reach = new Map(entered.map((map) => [map, reachIn(map)]));
      const found = inMenuOrder([...reach.values()].flatMap((each) => each.items));
      if (found.length === items.length) return reach;
      items = found;
    }
  }
}

/** By default the hero buys what he likes in a quest, where gems come back, and nothing elsewhere. */
export function survey(
  realm: Realm,
  { kit = realm.first.dungeon.kit.items, canBuy = realm.isQuest } = {},
): Survey {
  const search = new Search(realm, kit, canBuy);
  const isWinnable = search.outcomeOf([]) === null;
  const { outcomes, deadEnds, endings, visits } = search;
  return {
    orders: outcomes.size,
    isWinnable,
    endings,
    deadEnds: [...deadEnds.values()],
    isWhole: outcomes.size < MOST_ORDERS,
    unfinished: [...visits.unfinished],
  };
}
