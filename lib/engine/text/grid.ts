import { LIMITS } from '../limits';
import { quote } from '../refusal';
import type { Line } from './lines';
import type { Report } from './report';

/**
 * Reads lines as a rectangle of characters, as wide as the longest and padded with spaces. Each
 * character that `isKnown` denies is reported once, where it first stands.
 */
export function readGrid(
  lines: readonly Line[],
  isKnown: (symbol: string) => boolean,
  report: Report,
): string[][] | null {
  const extra = lines[LIMITS.rows];
  if (extra) {
    report.error(extra.number, `The grid is over the limit of ${LIMITS.rows} rows`);
    return null;
  }
  const rows = lines.map(({ text }) => Array.from(text.slice(0, 2 * LIMITS.columns + 1)));
  const wide = lines[rows.findIndex((row) => row.length > LIMITS.columns)];
  if (wide) {
    report.error(wide.number, `The grid is over the limit of ${LIMITS.columns} columns`);
    return null;
  }

  const seen = new Set([' ']);
  lines.forEach(({ number }, row) => {
    rows[row]?.forEach((symbol, column) => {
      if (seen.has(symbol)) return;
      seen.add(symbol);
      if (isKnown(symbol)) return;
      const cause = symbol === '\t' ? 'A tab, not spaces,' : `Unknown tile ${quote(symbol)}`;
      report.error(number, `${cause} in column ${column + 1}`);
    });
  });

  const width = Math.max(0, ...rows.map((row) => row.length));
  return rows.map((row) => row.concat(new Array<string>(width - row.length).fill(' ')));
}

export function writeGrid(grid: readonly (readonly string[])[]): string[] {
  return grid.map((row) => row.join('').trimEnd());
}
