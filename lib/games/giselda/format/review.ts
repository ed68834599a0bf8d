/** The mistakes that show only when a dungeon's areas are put together. */

import { LIMITS } from '@/lib/engine/limits';
import { dungeonMapOf, footOfStairs, isOverworld, type DungeonMap } from '../world/dungeon-map';
import { beyond, marksIn, nameOf, type Area, type Dungeon, type Mark } from '../level/dungeon';
import {
  EXITS,
  FIXTURES,
  isEnemy,
  PEGS,
  PEOPLE,
  PICKUPS,
  SIGNS,
  STAIRS,
  START,
} from '../level/legend';
import { fixturesOf, type Room } from '../world/room';
import { signKey } from './notes';
import { dungeonBelow, WAY_OUT } from '../level/play-notes';
import { NOTES_FILE } from '../level/names';
import type { Part } from './parts';

const lineOf = ({ lines, line }: Part, { row }: Mark): number => lines[row]?.number ?? line;

const isEntity = (symbol: string): boolean =>
  isEnemy(symbol) || symbol in PICKUPS || symbol in FIXTURES;

function reviewRoom({ area, exits, spawners }: Room, part: Part): void {
  const warn = (mark: Mark, message: string): void => part.report.warn(lineOf(part, mark), message);
  for (const [symbol, direction] of Object.entries(EXITS)) {
    if (!direction || exits.includes(direction)) continue;
    const [mark] = marksIn(area, (each) => each === symbol);
    const missing = `${nameOf(beyond(area, direction))}.txt`;
    if (mark)
      warn(mark, `The exit "${symbol}" leads to ${missing}, which is missing, so it is a wall`);
  }
  for (const spawner of spawners.filter(({ candidates }) => candidates.length === 0)) {
    warn(spawner, `The enemy in column ${spawner.column + 1} has no room, so it is left out`);
  }
  for (const mark of marksIn(area, (symbol) => SIGNS.includes(symbol) && !area.signs[symbol])) {
    warn(
      mark,
      `The sign "${mark.symbol}" is blank: ${NOTES_FILE} has no "sign${mark.symbol}" for this area`,
    );
  }
}

function reviewPeople({ area }: Room, part: Part): void {
  for (const mark of marksIn(area, (symbol) => symbol in PEOPLE && !area.signs[symbol])) {
    const key = signKey(mark.symbol);
    part.report.warn(
      lineOf(part, mark),
      `The ${key} is silent: ${NOTES_FILE} has no "${key}" for this area`,
    );
  }
}

function reviewPrices({ area, pickups }: Room, { report, line }: Part): void {
  for (const ware of Object.keys(area.prices)) {
    if (pickups.some(({ kind }) => kind === ware)) continue;
    report.warn(line, `"prices" names the ${ware}, but this area has none`);
  }
}

/** What is wrong with a room's stairs, if anything. */
function faultOfStairs(map: DungeonMap, room: Room): string | undefined {
  const { area } = room;
  const count = fixturesOf(room, 'stairs').length;
  if (count === 0)
    return area.stairs
      ? `${NOTES_FILE} gives this area "stairs", but it has no "${STAIRS}"`
      : undefined;
  if (count > 1) return `An area can have only one flight of stairs, "${STAIRS}"`;
  if (!area.stairs) return `The stairs lead nowhere: ${NOTES_FILE} has no "stairs" for this area`;
  if (area.stairs === WAY_OUT) return undefined;
  if (!footOfStairs(room))
    return 'The hero needs 5 columns by 3 rows of floor just below the stairs';
  if (dungeonBelow(area)) return undefined;
  const below = map.below(room);
  if (!below) return `The stairs lead to ${area.stairs}.txt, which is missing`;
  if (below === room) return 'The stairs lead to their own area';
  return fixturesOf(below, 'stairs').length === 0
    ? `The stairs lead to ${area.stairs}.txt, which has no stairs to arrive by`
    : undefined;
}

function reviewStairs(map: DungeonMap, room: Room, part: Part): void {
  const fault = faultOfStairs(map, room);
  const mark = marksIn(room.area, (symbol) => symbol === STAIRS).at(-1);
  if (fault) part.report.error(mark ? lineOf(part, mark) : part.line, fault);
}

function warnOfPegs({ area }: Room, part: Part): void {
  const [mark] = marksIn(area, (symbol) => symbol in PEGS);
  if (!mark) return;
  part.report.warn(
    lineOf(part, mark),
    'These pegs never move, because the dungeon has no orb, "x"',
  );
}

export function review(dungeon: Dungeon, parts: ReadonlyMap<string, Part>): void {
  const withPart = (area: Area, use: (part: Part) => void): void => {
    const part = parts.get(nameOf(area));
    if (part) use(part);
  };
  const fail = (area: Area, mark: Mark, message: string): void =>
    withPart(area, (part) => part.report.error(lineOf(part, mark), message));

  let starts = 0;
  for (const area of dungeon.areas) {
    const extra = marksIn(area, isEntity)[LIMITS.entities];
    if (extra)
      return fail(area, extra, `The area is over the limit of ${LIMITS.entities} entities`);
    for (const mark of marksIn(area, (symbol) => symbol === START)) {
      if (++starts > 1) return fail(area, mark, `The dungeon already has a start, "${START}"`);
    }
  }

  const map = dungeonMapOf(dungeon);
  const { rooms, reachable, start, targets } = map;
  const hasOrb = rooms.some((room) => fixturesOf(room, 'orb').length > 0);
  for (const room of rooms) {
    withPart(room.area, (part) => {
      const { report, line } = part;
      reviewRoom(room, part);
      reviewPeople(room, part);
      reviewPrices(room, part);
      reviewStairs(map, room, part);
      if (!hasOrb) warnOfPegs(room, part);
      if (!reachable.includes(room)) report.warn(line, 'No exit leads to this area from the start');
      if (room !== reachable[0]) return;
      if (!start) report.error(line, 'The hero, 5 columns by 3 rows, has no floor to start on');
      if (targets.length === 0 && !isOverworld(dungeon))
        report.warn(line, 'There is no enemy to defeat, so nothing wins');
    });
  }
}
