import { touches, type Box } from '@/lib/engine/collision';
import { symbolAt } from '../level/dungeon';
import { cellsUnder, nearestClear } from '../world/ground';
import { EXITS } from '../level/legend';
import type { Room } from '../world/room';
import { ahead, CELL, COLUMNS, shifted, WAYS, type Direction } from '../level/space';

/** The cells along an edge, nearest first, that are tried when the hero would arrive in a wall. */
const NUDGES = [0, 1, 2, 3, 4, 5, 6].flatMap((cells) => [cells, -cells]);

/** The exit that a box is on, if any. */
export function exitUnder({ ground, area, exits }: Room, box: Box): Direction | undefined {
  if (!touches(ground.exits, box)) return undefined;
  return cellsUnder(box)
    .map((index) => EXITS[symbolAt(area, index % COLUMNS, Math.floor(index / COLUMNS))])
    .find((direction) => direction && exits.includes(direction));
}

/** Where a box arrives from another area: just inside the edge opposite the one that it left by. */
export function arrivalIn({ ground, area }: Room, leaving: Box, going: Direction): Box | null {
  const { axis } = WAYS[going];
  const side = axis === 'x' ? 'y' : 'x';
  const edges = {
    right: 0,
    down: 0,
    left: Math.max(0, ...area.rows.map((row) => row.length)) * CELL - leaving.width,
    up: area.rows.length * CELL - leaving.height,
  };
  const atEdge = { ...shifted(leaving, 0, 0), [axis]: edges[going] };
  const inside = (box: Box): Box =>
    touches(ground.exits, box) ? inside(ahead(box, going, CELL)) : box;
  if (!touches(ground.walker, inside(atEdge))) return inside(atEdge);

  // Prefer a place beside the exit that leads back, since that is surely inside the area's walls.
  const line = Math.round(leaving[side] / CELL);
  const inDoorway = NUDGES.map((cells) => ({ ...atEdge, [side]: (line + cells) * CELL }))
    .filter((box) => touches(ground.exits, box))
    .map(inside)
    .find((box) => !touches(ground.walker, box));
  return inDoorway ?? nearestClear(ground.walker, inside(atEdge));
}
