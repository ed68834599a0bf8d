/** Which ground is drawn in each cell of an area. */

import { symbolAt, type Area } from '@/lib/games/giselda/level/dungeon';
import { DOORS, EXITS, TILES, type Tile } from '@/lib/games/giselda/level/legend';
import { COLUMNS, DIRECTIONS, ROWS, WAYS, type Direction } from '@/lib/games/giselda/level/space';

/** Whether the first cell past a door, in some direction, is paved. */
function isPavedDoor(area: Area, column: number, row: number): boolean {
  return DIRECTIONS.some((direction) => {
    const { x, y } = WAYS[direction];
    const at = (steps: number): string => symbolAt(area, column + steps * x, row + steps * y);
    let steps = 0;
    while (at(steps) in DOORS) steps++;
    return steps > 0 && TILES[at(steps)] === 'paving';
  });
}

/**
 * A cell with an object in it does not state its ground, so that is copied from the cells beside
 * it. A door or an exit takes the floor that leads to it.
 */
export function tileAt(area: Area, column: number, row: number, within?: Direction): Tile {
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return 'wall';
  const tile = TILES[symbolAt(area, column, row)];
  if (tile) return tile;
  if (isPavedDoor(area, column, row)) return 'paving';
  const exit = EXITS[symbolAt(area, column, row)];
  if (exit && exit === (within ?? exit)) {
    const inside = tileAt(area, column - WAYS[exit].x, row - WAYS[exit].y, exit);
    return inside === 'paving' ? inside : 'floor';
  }
  const [left, right] = [-1, 1].map((side) => TILES[symbolAt(area, column + side, row)]);
  return left === right && left && (isWet(left) || left === 'paving') ? left : 'floor';
}

export const isWall = (tile: Tile): boolean =>
  tile === 'wall' || tile === 'torch' || tile === 'falseWall';

/** Whether it is drawn as water. */
export const isWet = (tile: Tile | undefined): boolean => tile === 'water' || tile === 'hiddenPath';
