/** Finds the dungeons in which the two ways of arriving, in `arrival.ts`, can differ. */

import { overlaps, touches, type Box } from '@/lib/engine/collision';
import { marksIn, type Dungeon } from '../level/dungeon';
import { EXITS } from '../level/legend';
import { HERO } from '../tuning';
import { dungeonMapOf } from '../world/dungeon-map';
import { nearestWhere } from '../world/ground';
import { initialGround, type Room } from '../world/room';
import { boxAround, CELL, lengthOf, WAYS, type Direction } from '../level/space';
import { onGrid, Walkable } from '../world/walkable';
import { arrivalIn } from './exits';

/** The rules tell positions within a cell apart only by these: on its line, and either half. */
const OFFSETS = [0, 1, CELL - 1];

/** Every way to arrive in a room, after leaving another by any part of one of its exits. */
function arrivals(from: Room, going: Direction, room: Room): Box[] {
  const hero = boxAround({ column: 0, row: 0 }, HERO.size);
  const [side, line, breadth] =
    WAYS[going].axis === 'x'
      ? (['y', 'row', hero.height] as const)
      : (['x', 'column', hero.width] as const);
  const lines = new Set(
    marksIn(from.area, (symbol) => EXITS[symbol] === going).map((mark) => mark[line]),
  );
  const positions = new Set<number>();
  for (const exit of lines) {
    for (let start = exit * CELL - breadth; start <= exit * CELL; start += CELL) {
      for (const offset of OFFSETS) positions.add(start + offset);
    }
  }
  return [...positions].flatMap((at) => arrivalIn(room, { ...hero, [side]: at }, going) ?? []);
}

/**
 * Whether some floor that cannot be walked to is as near to a blocked doorway as the floor that can.
 * Each side is taken at its worst, so the answer holds whichever doors are open and blocks are sunk.
 */
function mayStray(room: Room, doorways: readonly Box[]): boolean {
  const blocks = room.fixtures.filter(({ kind }) => kind === 'block');
  const shut = initialGround({ ...room, fixtures: [] }).walker;
  const crowded = initialGround(room).walker;
  const regions: Walkable[] = [];
  return doorways.some((doorway) => {
    if (!blocks.some(({ box }) => overlaps(box, doorway))) return false;
    if (touches(shut, doorway)) return true;
    const start = onGrid(doorway);
    const walkable = regions.find((region) => region.has(start)) ?? new Walkable(shut, start);
    if (!regions.includes(walkable)) regions.push(walkable);

    const distanceTo = ({ x, y }: Box): number => lengthOf({ x: x - start.x, y: y - start.y });
    const free = nearestWhere((box) => !touches(crowded, box) && walkable.has(box), start);
    if (!free) return true;
    const isCutOff = (box: Box): boolean => !touches(room.ground.walker, box) && !walkable.has(box);
    const stray = nearestWhere(isCutOff, start, Math.ceil(distanceTo(free) / CELL));
    return stray !== null && distanceTo(stray) <= distanceTo(free);
  });
}

export function mayArriveThroughWall(dungeon: Dungeon): boolean {
  const map = dungeonMapOf(dungeon);
  return map.reachable.some((from) =>
    from.exits.some((going) => {
      const room = map.next(from, going);
      const hasBlocks = room?.fixtures.some(({ kind }) => kind === 'block');
      return room && hasBlocks && mayStray(room, arrivals(from, going, room));
    }),
  );
}
