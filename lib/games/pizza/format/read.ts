import type { Reading, SourceFile } from '@/lib/engine/level';
import { LIMITS } from '@/lib/engine/limits';
import { quote } from '@/lib/engine/refusal';
import { readGrid } from '@/lib/engine/text/grid';
import {
  gatherHeader,
  isBlankOrComment,
  readField,
  readInfo,
  type Field,
} from '@/lib/engine/text/header';
import { splitLines, type Line } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';
import { readWhole } from '@/lib/engine/text/values';
import { checkPlay } from './check';
import { EXIT_BACK, EXIT_ON, STANDARD, type PizzaMap } from '../level/map';
import { checkLooks, readLegend, splitLegendLine, type LegendLine } from './legend';
import { HEADER_KEYS, readSettings } from './settings';

export const isDivider = ({ text }: Line): boolean => text.trim() === '_';

/** Sorts the lines above the divider into fields and legend, and checks the legend's count. */
function readTop(
  lines: readonly Line[],
  divider: Line,
  report: Report,
): { fields: Field[]; legend: LegendLine[] } {
  const fields: Field[] = [];
  const legend: LegendLine[] = [];
  let count: Line | undefined;
  for (const line of lines) {
    const entry = splitLegendLine(line);
    const field = readField(line);
    if (entry) legend.push(entry);
    else if (field) fields.push(field);
    else if (!count && /^\s*\d+$/.test(line.text)) count = line;
    else if (!isBlankOrComment(line)) {
      const expected = '"key: value", the tile count or a legend line such as "B: S(0,0)"';
      report.error(line.number, `Expected ${expected}, not ${quote(line.text)}`);
    }
  }
  if (!count) {
    const line = legend[0]?.line ?? divider.number;
    report.error(line, `The tile count (${legend.length}) is missing before the legend`);
  } else if (Number(count.text) !== legend.length) {
    const stated = `The tile count is ${Number(count.text)}`;
    report.error(count.number, `${stated}, but the legend has ${legend.length}`);
  }
  return { fields, legend };
}

/**
 * Editors leave blank lines at the end of a file, so those are rows only as far as `height` says,
 * or as far as they fill out a standard map.
 */
function rowsOf(lines: readonly Line[], height: number | undefined): Line[] {
  const drawn = lines.findLastIndex(({ text }) => text !== '') + 1;
  const isStandard = lines.length >= STANDARD.height;
  const length = Math.max(drawn, height ?? (isStandard ? STANDARD.height : 0));
  return Array.from({ length }, (_, row) => lines[row] ?? { number: 0, text: '', padding: 0 });
}

export function readMap(
  file: SourceFile,
  neighbours: readonly string[],
  assets: readonly SourceFile[] = [],
): Reading<PizzaMap> {
  const report = new Report();
  const lines = splitLines(file.text);
  const divider = lines.find(isDivider);
  if (!divider) {
    report.error(lines.at(-1)?.number ?? 1, 'No line with "_" parts the header from the grid');
    return report.reading();
  }

  const top = readTop(lines.slice(0, lines.indexOf(divider)), divider, report);
  const header = gatherHeader(top.fields, HEADER_KEYS, report);
  const info = readInfo(header, file, 'less', report);
  const settings = readSettings(header, neighbours, assets, report);
  const legend = readLegend(top.legend, report);
  if (!settings.own.tileset) checkLooks(top.legend, legend, report);
  // A symbol whose legend line is wrong has been reported there, and is not unknown as well.
  const named = new Set([EXIT_BACK, EXIT_ON, ...top.legend.map(({ symbol }) => symbol)]);
  const rows = rowsOf(
    lines.slice(lines.indexOf(divider) + 1),
    readWhole(header.height, [1, LIMITS.rows], report),
  );
  const grid = readGrid(rows, (symbol) => named.has(symbol), report);
  const width = grid?.[0]?.length ?? 0;
  if (grid && width === 0) report.error(divider.number, 'The grid after "_" is empty');
  if (!grid || report.failed) return report.reading();

  const map = { ...info, ...settings, legend, grid, width, height: grid.length };
  checkPlay(map, divider, header.spawn, report);
  return report.reading(map);
}
