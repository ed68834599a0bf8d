/** The mistakes that show only when a dungeon's areas are put together. */

import { LIMITS } from '@/lib/engine/limits';
import { dungeonMapOf } from '../world/dungeon-map';
import { beyond, marksIn, nameOf, type Area, type Dungeon, type Mark } from './dungeon';
import { EXITS, FIXTURES, isEnemy, PICKUPS, SIGNS, START } from './legend';
import type { Room } from '../world/room';
import { NOTES_FILE } from './names';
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

  const { rooms, reachable, start, targets } = dungeonMapOf(dungeon);
  for (const room of rooms) {
    withPart(room.area, (part) => {
      const { report, line } = part;
      reviewRoom(room, part);
      if (!reachable.includes(room)) report.warn(line, 'No exit leads to this area from the start');
      if (room !== reachable[0]) return;
      if (!start) report.error(line, 'The hero, 5 columns by 3 rows, has no floor to start on');
      if (targets.length === 0) report.warn(line, 'There is no enemy to defeat, so nothing wins');
    });
  }
}
