import type { Reading, SourceFile } from '@/lib/engine/level';
import { LIMITS } from '@/lib/engine/limits';
import { quote } from '@/lib/engine/refusal';
import { readGrid, writeGrid } from '@/lib/engine/text/grid';
import { Report } from '@/lib/engine/text/report';
import { nameOf, type Dungeon, type Place } from '../level/dungeon';
import { isKnown } from '../level/legend';
import { COLUMNS, ROWS } from '../level/space';
import { isNotes, NOTES_FILE, placeOf } from '../level/names';
import { NO_NOTES, readNotes } from './notes';
import { gatherReports, partsOf, type Part } from './parts';
import { review } from './review';

const ORIGIN: Place = { north: 0, east: 0 };

function readRows({ lines, report }: Part): string[] {
  const drawn = lines.slice(0, lines.findLastIndex(({ text }) => text !== '') + 1);
  const extra = drawn[ROWS];
  const wide = drawn.find(({ text }) => text.length > COLUMNS);
  if (extra) report.error(extra.number, `The area is over the limit of ${ROWS} rows`);
  if (wide) report.error(wide.number, `The area is over the limit of ${COLUMNS} columns`);
  return report.failed ? [] : writeGrid(readGrid(drawn, isKnown, report) ?? []);
}

/** The parts that are areas, by the names of their places. A single area may have any name. */
function placeAreas(parts: readonly Part[]): Map<string, Part & Place> {
  const placed = new Map<string, Part & Place>();
  for (const part of parts) {
    const place = placeOf(part.name) ?? (parts.length === 1 ? ORIGIN : null);
    const twin = place && placed.get(nameOf(place));
    if (!place) {
      part.report.error(
        part.line,
        `${quote(part.name)} is not named <north>-<east>.txt or ${NOTES_FILE}`,
      );
    } else if (twin) part.report.error(part.line, `${quote(twin.name)} is the same area`);
    else placed.set(nameOf(place), { ...part, ...place });
  }
  return placed;
}

function refused(message: string): Reading<Dungeon> {
  const report = new Report();
  report.error(1, message);
  return report.reading();
}

/** `name` is that of the folder, the archive or the one file. */
export function readDungeon(name: string, files: readonly SourceFile[]): Reading<Dungeon> {
  const parts = files.flatMap(partsOf);
  const grids = parts.filter((part) => !isNotes(part.name));
  const [notes, spare] = parts.filter((part) => isNotes(part.name));
  if (grids.length === 0)
    return refused('There is no area file; give the whole folder of the dungeon');
  if (grids.length > LIMITS.areas)
    return refused(`The dungeon is over the limit of ${LIMITS.areas} areas`);
  spare?.report.error(spare.line, `There is already a ${NOTES_FILE}`);

  const placed = placeAreas(grids);
  const { info, kit, byArea } = readNotes(notes, name, new Set(placed.keys()));
  const areas = [...placed.values()]
    .sort((a, b) => a.north - b.north || a.east - b.east)
    .map((part) => {
      const { north, east } = part;
      return { north, east, rows: readRows(part), ...(byArea.get(nameOf(part)) ?? NO_NOTES) };
    });
  const dungeon = { ...info, kit, areas };
  if (!parts.some(({ report }) => report.failed)) review(dungeon, placed);
  return gatherReports(parts).reading(dungeon);
}
