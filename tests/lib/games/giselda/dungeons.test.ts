/** @module-tag slow */

import { describe, expect, test } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { play } from '@/lib/engine/run';
import { giselda } from '@/lib/games/giselda';
import { marksIn } from '@/lib/games/giselda/level/dungeon';
import { EXITS } from '@/lib/games/giselda/level/legend';
import { isItem, ITEMS } from '@/lib/games/giselda/level/items';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import { enter } from '@/lib/games/giselda/rules/areas';
import { arrivalIn } from '@/lib/games/giselda/rules/exits';
import { survey } from '@/lib/games/giselda/search/dead-ends';
import { HERO } from '@/lib/games/giselda/tuning';
import { realmOf } from '@/lib/games/giselda/world/realm';
import { boxAround } from '@/lib/games/giselda/level/space';
import { shippedLevels } from '@/tests/support/shipped';

const SEARCH_MS = 180_000;

const shipped = await shippedLevels('giselda');
const dungeons = shipped.filter(({ course }) => !course.campaign);
const quest = shipped.find(({ id }) => id === 'campaign-quest')!;

const NO_FAULT = { isWinnable: true, deadEnds: [], isWhole: true, unfinished: [] };

/** A level in which some symbols have become others, in the areas whose file names match. */
function realmWith({ files }, symbols: RegExp, replacement: string, name = /\d\.txt$/) {
  const changed = Object.entries<string>(files).map(([file, text]) => [
    file,
    name.test(file) ? text.replace(symbols, replacement) : text,
  ]);
  return realmOf(readCourse(giselda, Object.fromEntries(changed)), 0);
}

/** What the hero can never get, whichever way he goes. Hearts and gems are not counted. */
function treasureOutOfReach(realm, endings) {
  const isGot = ({ id }) =>
    endings.every((ending) => [...ending.values()].some(({ done }) => done.has(id)));
  return realm.rooms.flatMap(({ area, pickups }) =>
    pickups
      .filter(({ kind }) => kind !== 'heart' && kind !== 'gem' && !area.prices[kind])
      .flatMap((each) => (isGot(each) ? [] : `${area.title}: ${each.kind}`)),
  );
}

describe.each([...dungeons, quest])('$id', (level) => {
  const realm = realmOf(level.course, 0);

  test(
    'has no dead end, and no order of play leaves a treasure out of reach',
    () => {
      const found = survey(realm);
      expect(found).toMatchObject(NO_FAULT);
      expect(treasureOutOfReach(realm, found.endings)).toEqual([]);
    },
    SEARCH_MS,
  );

  test('names every area, and repeats none', () => {
    const areas = realm.rooms.map(({ area }) => area);
    expect(areas.filter(({ title }) => !title)).toEqual([]);
    expect(new Set(areas.map(({ title }) => title)).size).toBe(areas.length);
    expect(new Set(areas.map(({ rows }) => rows.join())).size).toBe(areas.length);
  });
});

test.each(dungeons)(
  '$id cannot be won without the item that lies in it',
  (level) => {
    expect(survey(realmWith(level, /[bqajn]/g, ' ')).isWinnable).toBe(false);
  },
  SEARCH_MS,
);

// A player may get past pegs by some trick of timing that the search does not know.
test.each(dungeons.slice(3))(
  '$id has no key to waste, even for a hero with every item whom no pegs stop',
  (level) => {
    expect(survey(realmWith(level, /[+-]/g, ' '), { kit: ITEMS })).toMatchObject(NO_FAULT);
  },
  SEARCH_MS,
);

test('the released dungeons still have 4, 16 and 11 areas', () => {
  expect(dungeons.slice(0, 3).map(({ course }) => course.levels[0].level.areas.length)).toEqual([
    4, 16, 11,
  ]);
});

test('the seven stored solutions take 22 minutes or more', () => {
  const ticks = dungeons.flatMap(({ holds }) => holds).reduce((sum, hold) => sum + hold.ticks, 0);
  expect(ticks / TICKS_PER_SECOND / 60).toBeGreaterThanOrEqual(22);
});

describe('the quest', () => {
  const realm = realmOf(quest.course, 0);
  const [, ...relicDungeons] = realm.maps;
  const kindsIn = ({ rooms }) => rooms.flatMap(({ pickups }) => pickups.map(({ kind }) => kind));
  const monstersIn = ({ rooms }) =>
    rooms.flatMap(({ spawners }) => spawners.map(({ candidates }) => candidates[0].kind));
  /** The dungeons that can be entered when the items of some others have been taken away. */
  const enteredWithout = (symbols) =>
    [...survey(realmWith(quest, symbols, ' ')).endings[0].keys()]
      .slice(1)
      .map(({ dungeon }) => dungeon.name);

  test('has four dungeons of 12 to 20 areas, each with a map, an item and a boss of its own', () => {
    expect(relicDungeons.map((map) => kindsIn(map).filter(isItem))).toEqual(
      ITEMS.slice(1).map((item) => [item]),
    );
    expect(relicDungeons.map((map) => monstersIn(map).filter(isBoss))).toEqual([
      ['golem'],
      ['roc'],
      ['kraken'],
      ['king'],
    ]);
    for (const map of relicDungeons) {
      expect(map.rooms.length).toBeGreaterThanOrEqual(12);
      expect(map.rooms.length).toBeLessThanOrEqual(20);
      expect(kindsIn(map)).toContain('map');
    }
  });

  test(
    'opens with two dungeons, in either order, and its items open the rest',
    () => {
      expect(enteredWithout(/[qa]/g)).toEqual(['The Powder Quarry', 'The High Roost']);
      for (const symbols of [/a/g, /j/g])
        expect(enteredWithout(symbols)).not.toContain('The Hollow Crown');
    },
    SEARCH_MS,
  );

  test('lets a hero who has just come into any area stand unhurt for a second', () => {
    const arrivals = realm.rooms.flatMap((from) => {
      const byExits = from.exits.map((going) => {
        const marks = marksIn(from.area, (symbol) => EXITS[symbol] === going);
        const room = realm.mapOf(from).next(from, going);
        return {
          room,
          box: arrivalIn(room, boxAround(marks[marks.length >> 2], HERO.size), going),
        };
      });
      return [...byExits, ...(realm.beyondStairs(from) ? [realm.beyondStairs(from)] : [])];
    });
    const hurtIn = arrivals.filter((place) => {
      const world = giselda.start(quest.course, { seed: rankedSeed(quest.course) });
      world.dungeonMap = realm.mapOf(place.room);
      enter(world, place);
      const { hero } = play(giselda, world, [{ input: IDLE, ticks: TICKS_PER_SECOND }]);
      return hero.health < hero.fullHealth;
    });
    expect(arrivals.length).toBeGreaterThan(200);
    expect(hurtIn.map(({ room }) => room.area.title)).toEqual([]);
  });

  test('hides at least twelve secrets in its overworld', () => {
    const lying = realm.first.rooms.filter(({ area }) => Object.keys(area.prices).length === 0);
    const secrets = kindsIn({ rooms: lying }).filter((kind) =>
      /^(chest|piece|pouch|container)$/.test(kind),
    );
    expect(secrets.length).toBeGreaterThanOrEqual(12);
  });

  test(
    'would be found to have a dead end, if the false wall in the Hollow Crown were a lock',
    () => {
      const { deadEnds } = survey(realmWith(quest, /s/g, 'L', /hollow-crown\/2-3/));
      expect(deadEnds.map(({ choice }) => [choice.kind, choice.room.area.title])).toEqual([
        ['lock', 'The Relay'],
      ]);
    },
    SEARCH_MS,
  );
});
