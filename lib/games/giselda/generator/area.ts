/** Draws a furnished room as the text of an area. */

import { between, type RandomState } from '@/lib/engine/random';
import { COLUMNS, ROWS, WAYS, type Direction } from '../level/space';
import type { Furnished } from './furnish';
import { doorTiles, FIRST_ROW, TILE_COLUMNS, TILE_ROWS, TILES, type Tile } from './tiles';

/** The symbols that fill their tile, and the cells that they become. Any other marks a centre. */
const FILLS: Readonly<Record<string, string>> = {
  '#': 'w',
  '.': ' ',
  '=': '=',
  '~': '~',
  ':': ':',
  '%': '%',
  '&': '&',
  '+': '+',
  '-': '-',
};
/** A crystal that is walled in, which only a blast can reach. */
const WALLED_CRYSTAL = '(';
/** How thick an exit is, and a door, in cells. */
const DOOR_CELLS = 2;
const LITTER_PATCHES = 9;

type Cells = string[][];

function paint(
  cells: Cells,
  left: number,
  top: number,
  width: number,
  height: number,
  symbol: string,
): void {
  for (const row of cells.slice(top, top + height)) row.fill(symbol, left, left + width);
}

const cornerOf = ({ x, y }: Tile): [number, number] => [
  x * TILE_COLUMNS,
  FIRST_ROW + y * TILE_ROWS,
];

function cutDoor(cells: Cells, side: Direction, seal: string | undefined): void {
  const [left, top] = cornerOf(doorTiles(side)[0] as Tile);
  const { axis, [axis]: sign } = WAYS[side];
  const wall = axis === 'x' ? TILE_COLUMNS : FIRST_ROW + TILE_ROWS;
  const band = (depth: number, thickness: number, symbol: string): void => {
    const at = sign < 0 ? depth : (axis === 'x' ? COLUMNS : ROWS) - depth - thickness;
    if (axis === 'x') paint(cells, at, top, thickness, 2 * TILE_ROWS, symbol);
    else paint(cells, left, at, 2 * TILE_COLUMNS, thickness, symbol);
  };
  band(0, wall, '=');
  band(0, DOOR_CELLS, side.charAt(0));
  if (seal) band(wall - DOOR_CELLS, DOOR_CELLS, seal);
}

/** Takes the sharp corners off walls and water. It only ever adds floor. */
function roundCorners(cells: Cells, symbolAt: (tile: Tile) => string): void {
  for (let y = 1; y < TILES - 1; y++) {
    for (let x = 1; x < TILES - 1; x++) {
      if (!'#~'.includes(symbolAt({ x, y }))) continue;
      const [left, top] = cornerOf({ x, y });
      for (const [dx, dy] of [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ] as const) {
        const round = [
          { x: x + dx, y },
          { x, y: y + dy },
          { x: x + dx, y: y + dy },
        ];
        if (!round.every((tile) => symbolAt(tile) === '.')) continue;
        paint(
          cells,
          dx < 0 ? left : left + TILE_COLUMNS - 2,
          dy < 0 ? top : top + TILE_ROWS - 1,
          2,
          1,
          ' ',
        );
      }
    }
  }
}

function decorate(cells: Cells, dice: RandomState): void {
  for (let patch = 0; patch < LITTER_PATCHES; patch++) {
    const [column, row] = [between(dice, 8, COLUMNS - 9), between(dice, 6, ROWS - 7)];
    for (let speck = 0; speck < 30; speck++) {
      const [line, at] = [cells[row + between(dice, -2, 2)], column + between(dice, -5, 5)];
      if (line?.[at] === ' ') line[at] = '.';
    }
  }
  cells.forEach((line, row) => {
    for (const column of [17, 32, 47, 62]) {
      const isFace = line[column] === 'w' && ' .='.includes(cells[row + 1]?.[column] ?? 'w');
      if (isFace) line[column] = 't';
    }
  });
}

export function areaText({ tiles, doors }: Furnished, dice: RandomState): string {
  const cells = Array.from({ length: ROWS }, () => Array<string>(COLUMNS).fill('w'));
  const symbols = new Map(tiles.map(({ x, y, symbol }) => [y * TILES + x, symbol]));
  const symbolAt = ({ x, y }: Tile): string => symbols.get(y * TILES + x) ?? '#';
  for (const tile of tiles) {
    const [left, top] = cornerOf(tile);
    const isWalled = tile.symbol === WALLED_CRYSTAL;
    const isOnPaving = [-1, 1].some((step) => symbolAt({ ...tile, x: tile.x + step }) === '=');
    const under = isOnPaving && '!cKhqajnb'.includes(tile.symbol) ? '=' : ' ';
    paint(cells, left, top, TILE_COLUMNS, TILE_ROWS, FILLS[tile.symbol] ?? under);
    if (!FILLS[tile.symbol]) paint(cells, left + 2, top + 1, 1, 1, isWalled ? 'i' : tile.symbol);
  }
  for (const tile of tiles.filter(({ symbol }) => symbol === WALLED_CRYSTAL)) {
    const [left, top] = cornerOf(tile);
    for (const column of [left, left + TILE_COLUMNS - 1])
      paint(cells, column, top - 1, 1, TILE_ROWS + 2, 'w');
    for (const row of [top - 1, top + TILE_ROWS]) paint(cells, left, row, TILE_COLUMNS, 1, 'w');
  }
  roundCorners(cells, symbolAt);
  for (const [side, seal] of doors) cutDoor(cells, side, seal);
  decorate(cells, dice);
  return `${cells.map((line) => line.join('')).join('\n')}\n`;
}
