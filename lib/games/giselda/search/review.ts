/** What `statecade check` says of the search for dead ends. */

import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Finding } from '@/lib/engine/game';
import { nameOf, type Dungeon } from '../level/dungeon';
import { dungeonBelow } from '../level/play-notes';
import type { DungeonMap } from '../world/dungeon-map';
import { isOverworld } from '../world/dungeon-map';
import { isQuest, offersReturn, realmOf, type Realm } from '../world/realm';
import type { Room } from '../world/room';
import { CELL } from '../level/space';
import { MOST_ORDERS, survey, type Ending } from './dead-ends';
import { oneWayExits } from './one-way';
import { itemsLacked, mortalsIn } from './setting';

const NEEDS = {
  lock: 'has no key left',
  shutter: 'waits for a monster that he cannot beat',
  gate: 'waits for a switch that he cannot turn on',
  rubble: 'needs bombs',
  thorns: 'needs fire',
} as const;

/** How many of the doors that stay shut are named. */
const MOST_NAMED = 3;

const cellOf = ({ x, y }: Box): string => `row ${y / CELL + 1}, column ${x / CELL + 1}`;

function fileOf(realm: Realm, room: Room): string {
  const within = realm.isQuest ? ` in "${realm.mapOf(room).dungeon.name}"` : '';
  return `${nameOf(room.area)}.txt${within}`;
}

/** What stops the hero, at the end of a run that he cannot win. */
function obstaclesIn(realm: Realm, ending: Ending): string {
  const isLost = ({ targets }: DungeonMap, done: ReadonlySet<number>): boolean =>
    !targets.every((id) => done.has(id));
  const lost = [...ending].filter(([map, { done }]) => isLost(map, done));
  const named = (lost.length > 0 ? lost : [...ending].slice(0, 1)).flatMap(
    ([map, { rooms, done, items }]) =>
      [...rooms]
        .filter((room) => realm.mapOf(room) === map)
        .flatMap((room) => {
          const monsters = mortalsIn(room).filter(({ id }) => !done.has(id));
          const isMet = {
            shutter: monsters.length === 0,
            gate: map.switchesFor(room).every(({ id }) => done.has(id)),
          };
          const doors = room.doorways.filter(
            ({ id, kind }) =>
              !done.has(id) && !((kind === 'shutter' || kind === 'gate') && isMet[kind]),
          );
          const lacked = [...new Set(monsters.flatMap((spawner) => itemsLacked(spawner, items)))];
          return [
            ...lacked.map((item) => `a monster in ${fileOf(realm, room)} needs the ${item}`),
            ...doors.map(
              ({ kind, box }) =>
                `the ${kind} at ${cellOf(box)} of ${fileOf(realm, room)} ${NEEDS[kind]}`,
            ),
          ];
        }),
  );
  return (
    named.slice(0, MOST_NAMED).join('; ') || 'the hero cannot get to what he must beat or reach'
  );
}

function reviewRealm(realm: Realm, firstLevel: number): Finding[] {
  const at = (room: Room, box: Box | null, message: string): Finding => {
    const line = (box?.y ?? 0) / CELL + 1;
    const levelIndex = firstLevel + realm.maps.indexOf(realm.mapOf(room));
    return { levelIndex, line, message: `${nameOf(room.area)}.txt:${line}: ${message}` };
  };
  const whole = (message: string): Finding => ({ levelIndex: firstLevel, line: 1, message });
  const { isWinnable, endings, isWhole, unfinished, ...found } = survey(realm);
  // Outside a quest he may lack the gems for a ware, or have them: either way, no key may be wasted.
  const hasShop =
    !realm.isQuest && realm.rooms.some(({ area }) => Object.keys(area.prices).length > 0);
  const all = [...found.deadEnds, ...(hasShop ? survey(realm, { canBuy: true }).deadEnds : [])];
  const deadEnds = [...new Map(all.map((each) => [each.choice.id, each])).values()];
  const [ending] = endings;
  const subject = realm.isQuest ? 'quest' : 'dungeon';
  const hasUnusedKit = realm.maps.slice(1).some(({ dungeon }) => dungeon.kit.items.length > 0);
  const kitNote = hasUnusedKit ? ". In a quest, a dungeon's own kit is not used" : '';
  const unsure = unfinished.map((room) =>
    at(room, null, 'The blocks here have too many arrangements to try, so there may be a dead end'),
  );
  if (unsure.length > 0) return unsure;
  const hasReturn = offersReturn({ realm, dungeonMap: realm.first });
  return [
    ...(isWinnable || !ending
      ? []
      : [whole(`The ${subject} cannot be won: ${obstaclesIn(realm, ending)}${kitNote}`)]),
    ...deadEnds.map(({ choice: { kind, room, box }, ending: after }) => {
      const deed = kind === 'lock' ? 'Opening the lock' : 'Sinking the wrong block in the plate';
      return at(
        room,
        box,
        `${deed} at ${cellOf(box)} can leave no way to win: ${obstaclesIn(realm, after)}`,
      );
    }),
    ...(hasReturn ? [] : oneWayExits(realm)).map(({ room, box }) =>
      at(room, box, 'This exit has no way back, so there may be a dead end'),
    ),
    ...(isWhole
      ? []
      : [
          whole(
            `The locks have over ${MOST_ORDERS.toLocaleString('en')} orders to try, so there may be a dead end`,
          ),
        ]),
  ];
}

/** Stairs to a dungeon that the quest lacks, and dungeons that no stairs lead to. */
function reviewStairs(realm: Realm): Finding[] {
  const stray = realm.first.rooms.filter(
    ({ area }) => (dungeonBelow(area) ?? 0) >= realm.maps.length,
  );
  return [
    ...stray.map(({ area }) => ({
      levelIndex: 0,
      line: 1,
      message: `${nameOf(area)}.txt: The stairs lead to ${area.stairs}, but the quest has only ${realm.maps.length - 1}`,
    })),
    ...realm.maps.flatMap((map, levelIndex) =>
      levelIndex === 0 || realm.outside(map)
        ? []
        : {
            levelIndex,
            line: 1,
            message: `No area of the overworld has "stairs: dungeon ${levelIndex}"`,
          },
    ),
  ];
}

export function review(course: Course<Dungeon>): Finding[] {
  if (isQuest(course)) {
    const realm = realmOf(course, 0);
    const faults = reviewStairs(realm);
    return faults.length > 0 ? faults : reviewRealm(realm, 0);
  }
  const misplaced = course.levels.findIndex(({ level }, index) => index > 0 && isOverworld(level));
  if (misplaced > 0)
    return [
      {
        levelIndex: misplaced,
        line: 1,
        message: 'This is an overworld, so it must be the first level of its campaign',
      },
    ];
  // An overworld is searched only with its dungeons, which hold the items that open it.
  const isNew = ({ hash, level }: Course<Dungeon>['levels'][0], index: number): boolean =>
    !isOverworld(level) && course.levels.findIndex((each) => each.hash === hash) === index;
  return course.levels.flatMap((each, index) =>
    isNew(each, index) ? reviewRealm(realmOf(course, index), index) : [],
  );
}
