import { quote } from '@/lib/engine/refusal';
import { readGrid } from '@/lib/engine/text/grid';
import type { Line } from '@/lib/engine/text/lines';
import type { Report } from '@/lib/engine/text/report';
import type { Tile } from './level';
import type { Dialect } from './dialects';

function symbolFor(dialect: Dialect, tile: Tile): string | undefined {
  return Object.keys(dialect.symbols).find((symbol) => dialect.symbols[symbol] === tile);
}

/** Reads rows as tiles in reading order, padded with air to `width`. */
export function readTiles(
  rows: readonly Line[],
  width: number,
  dialect: Dialect,
  report: Report,
): Tile[] | null {
  const grid = readGrid(rows, () => true, report);
  if (!grid) return null;
  const unknown = new Set<string>();
  let players = 0;

  const tiles = rows.flatMap(({ number }, row) =>
    Array.from({ length: width }, (_, column): Tile => {
      const symbol = grid[row]?.[column] ?? ' ';
      const tile = dialect.symbols[symbol];
      if (!tile && !unknown.has(symbol)) {
        unknown.add(symbol);
        report.warn(number, `Unknown symbol ${quote(symbol)} in column ${column + 1}; it is air`);
      }
      if (tile !== 'player' || players++ === 0) return tile ?? 'air';
      report.warn(number, `Another player in column ${column + 1} is ignored; the first one plays`);
      return 'air';
    }),
  );

  const missing = (['player', 'coin'] as const).filter((tile) => !tiles.includes(tile));
  for (const tile of missing) {
    report.error(rows[0]?.number ?? 1, `The level has no ${tile} (${symbolFor(dialect, tile)})`);
  }
  return tiles;
}

/** The rows of a grid, or null if the dialect lacks a symbol for one of its tiles. */
export function writeTiles(
  tiles: readonly Tile[],
  width: number,
  dialect: Dialect,
): string[] | null {
  const symbols = new Map([...new Set(tiles)].map((tile) => [tile, symbolFor(dialect, tile)]));
  if ([...symbols.values()].includes(undefined)) return null;
  return Array.from({ length: tiles.length / width }, (_, row) =>
    tiles
      .slice(row * width, (row + 1) * width)
      .map((tile) => symbols.get(tile))
      .join(''),
  );
}
