/** The map of areas, as text. */

import { clamp } from '@/lib/engine/numbers';
import { dungeonBelow } from '@/lib/games/giselda/level/play-notes';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import { isWon } from '@/lib/games/giselda/rules/victory';
import { isFlagged, type GiseldaWorld } from '@/lib/games/giselda/world';
import { canSpawn } from '@/lib/games/giselda/world/dungeon-map';
import type { Room } from '@/lib/games/giselda/world/room';
import { DIRECTIONS, WAYS } from '@/lib/games/giselda/level/space';
import { INK } from '../art/print';
import { hasMap } from './progress';

/** How many cells the map gives each area. */
const STEP = { columns: 4, rows: 2 };

export const MAP_ACCENTS = {
  '@': INK.lime,
  'L*123456789': INK.gold,
  '!': INK.red,
  '>+': INK.teal,
  G: INK.pink,
  '[]': '#d4dcf0',
  '()': '#6c7898',
  '-|': INK.dim,
};

/** The rooms that exits alone join to the hero's. A cave that stairs lead to is a map of its own. */
function joinedRooms({ dungeonMap, room }: GiseldaWorld): Room[] {
  const joined = new Set([room]);
  for (const each of joined) {
    for (const way of DIRECTIONS) {
      const next = dungeonMap.next(each, way);
      const leadsBack = next?.exits.some((exit) => dungeonMap.next(next, exit) === each);
      if (next && (leadsBack || each.exits.includes(way))) joined.add(next);
    }
  }
  return [...joined];
}

/** The start of a range of `count` values that includes `here`, and as much of `all` as fits. */
function windowOn(all: readonly number[], here: number, count: number): number {
  const [least, most] = [Math.min(...all), Math.max(...all)];
  if (most - least < count) return least - ((count - 1 - (most - least)) >> 1);
  return clamp(here - (count >> 1), least, most - count + 1);
}

/** An area that has not been visited gives away its boss or its dungeon, and no secret. */
function markOf(world: GiseldaWorld, room: Room): string {
  if (room === world.room) return '@';
  if (room.spawners.some((each) => canSpawn(each, isBoss) && !isFlagged(world, each))) return '!';
  const number = dungeonBelow(room.area);
  const dungeon = number && world.realm.maps[number];
  if (dungeon) return isWon(world, dungeon) ? '+' : number < 10 ? String(number) : '>';
  if (world.realm.cages.includes(room)) return 'G';
  if (!isFlagged(world, room)) return ' ';
  if (room.doorways.some((door) => door.kind === 'lock' && !isFlagged(world, door))) return 'L';
  const isLeft = room.pickups.some(
    (each) => each.kind !== 'heart' && each.kind !== 'gem' && !isFlagged(world, each),
  );
  if (isLeft) return '*';
  return world.realm.beyondStairs(room) ? '>' : ' ';
}

/** The areas that have been visited, or all of them once the map is found. */
export function knownRooms(world: GiseldaWorld): Room[] {
  const isAllKnown = hasMap(world);
  return joinedRooms(world).filter((each) => isAllKnown || isFlagged(world, each));
}

/** The known areas, with the ways out of each: so many across and down, round the hero. */
export function mapOf(
  world: GiseldaWorld,
  across = 5,
  down = 6,
  frame = joinedRooms(world),
): string {
  const { east, north } = world.room.area;
  const west = windowOn(
    frame.map(({ area }) => area.east),
    east,
    across,
  );
  const top = windowOn(
    frame.map(({ area }) => -area.north),
    -north,
    down,
  );
  const cells = Array.from({ length: down * STEP.rows + 1 }, () =>
    Array<string>(across * STEP.columns + 1).fill(' '),
  );
  const put = (column: number, row: number, symbol: string): void => {
    const line = cells[row];
    if (line?.[column]) line[column] = symbol;
  };
  for (const room of knownRooms(world)) {
    const column = (room.area.east - west) * STEP.columns + 2;
    const row = (-room.area.north - top) * STEP.rows + 1;
    if (!cells[row]?.[column]) continue;
    const [left, right] = isFlagged(world, room) ? ['[', ']'] : ['(', ')'];
    [left, markOf(world, room), right].forEach((symbol, index) =>
      put(column - 1 + index, row, symbol),
    );
    for (const { x, y } of room.exits.map((exit) => WAYS[exit]))
      put(column + 2 * x, row + y, x ? '-' : '|');
  }
  return cells.map((line) => line.join('')).join('\n');
}
