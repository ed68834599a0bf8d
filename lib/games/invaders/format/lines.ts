/** The parts of a stage's text that a formation and a raid have in common. */

import { quote } from '@/lib/engine/refusal';
import { readGrid } from '@/lib/engine/text/grid';
import { isBlankOrComment, readField, type Field } from '@/lib/engine/text/header';
import type { Line } from '@/lib/engine/text/lines';
import type { Report } from '@/lib/engine/text/report';
import { SKIES, type Sky } from './level';

const GAP = '.';

export const RANGES = {
  bunkers: [0, 8],
  drop: [0, 120],
  bombs: [0, 400],
  mothership: [0, 99],
  dives: [25, 400],
} as const;

export function readFields(lines: readonly Line[], report: Report): Field[] {
  return lines.flatMap((line) => {
    if (isBlankOrComment(line)) return [];
    const field = readField(line);
    if (!field) report.error(line.number, `Expected "key: value", not ${quote(line.text)}`);
    return field ?? [];
  });
}

/** The lines of a picture. A header line among them is reported as belonging above `divider`. */
export function pictureLines(lines: readonly Line[], divider: string, report: Report): Line[] {
  return lines.filter((line) => {
    if (isBlankOrComment(line)) return false;
    const field = readField(line);
    if (field?.key === 'wave') {
      report.error(line.number, 'A stage has a "formation:" or "wave:" lines, but not both');
    } else if (field) report.error(line.number, `${quote(field.key)} goes above ${divider}`);
    return !field;
  });
}

export function readSky(field: Field | undefined, report: Report): Sky {
  const sky = SKIES.find((name) => name === field?.value.toLowerCase());
  if (field && !sky) {
    report.error(field.line, `"sky" takes one of ${SKIES.join(', ')}, not ${quote(field.value)}`);
  }
  return sky ?? 'night';
}

export function readPicture<Tile extends string>(
  lines: readonly Line[],
  isTile: (symbol: string) => symbol is Tile,
  report: Report,
): (Tile | null)[][] {
  const upper = lines.map((line) => ({ ...line, text: line.text.toUpperCase() }));
  const grid = readGrid(upper, (symbol) => symbol === GAP || isTile(symbol), report) ?? [];
  // Only the invaders count, so indenting a picture or padding it with gaps changes nothing.
  const used = grid.flatMap((row) =>
    row.flatMap((symbol, column) => (isTile(symbol) ? column : [])),
  );
  const left = used.reduce((least, column) => Math.min(least, column), Infinity);
  const right = used.reduce((most, column) => Math.max(most, column), -1);
  return grid
    .slice(0, grid.findLastIndex((row) => row.some(isTile)) + 1)
    .map((row) => row.slice(left, right + 1).map((symbol) => (isTile(symbol) ? symbol : null)));
}

export const writePicture = (rows: readonly (readonly (string | null)[])[]): string[] =>
  rows.map((row) => row.map((symbol) => symbol ?? GAP).join(''));
