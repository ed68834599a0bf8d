import type { LevelFormat, Reading, SourceFile } from '@/lib/engine/level';
import { quote } from '@/lib/engine/refusal';
import { readGrid } from '@/lib/engine/text/grid';
import {
  gatherHeader,
  INFO_KEYS,
  isBlankOrComment,
  readField,
  readInfo,
  writeFields,
  writeInfo,
  type Field,
  type Header,
} from '@/lib/engine/text/header';
import { sampleLines, splitLines, type Line } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';
import { readSwitch, readWhole } from '@/lib/engine/text/values';
import { BREEDS, SKIES, type BreedSymbol, type Sky, type Level } from './level';
import { BUNKER, HORDE, WAVE_DROPS } from '../tuning';

const SETTING_KEYS = ['bunkers', 'drop', 'bombs', 'saucer', 'mothership', 'endless'] as const;
const KEYS = [...INFO_KEYS, 'hint', 'sky', ...SETTING_KEYS] as const;
type Settings = Pick<Level, (typeof SETTING_KEYS)[number]>;

const GAP = '.';
/** Any wider, and the horde has no room to march. */
export const MOST_COLUMNS = 12;
export const RANGES = {
  bunkers: [0, 8],
  drop: [0, 120],
  bombs: [0, 400],
  mothership: [0, 99],
} as const;

const isDivider = (line: Line): boolean => readField(line)?.key === 'formation';
export const isBreed = (symbol: string): symbol is BreedSymbol => Object.hasOwn(BREEDS, symbol);

function readSettings(header: Header<(typeof KEYS)[number]>, report: Report): Settings {
  const mothership = readWhole(header.mothership, RANGES.mothership, report) ?? 0;
  const saucer = readSwitch(header.saucer, report) ?? mothership === 0;
  if (saucer && mothership > 0 && header.saucer) {
    report.error(header.saucer.line, 'The saucer and the mothership cannot share a stage');
  }
  return {
    bunkers: readWhole(header.bunkers, RANGES.bunkers, report) ?? 4,
    drop: readWhole(header.drop, RANGES.drop, report) ?? 0,
    bombs: readWhole(header.bombs, RANGES.bombs, report) ?? 100,
    saucer,
    mothership,
    endless: readSwitch(header.endless, report) ?? false,
  };
}

function readSky(field: Field | undefined, report: Report): Sky {
  const sky = SKIES.find((name) => name === field?.value.toLowerCase());
  if (field && !sky) {
    report.error(field.line, `"sky" takes one of ${SKIES.join(', ')}, not ${quote(field.value)}`);
  }
  return sky ?? 'night';
}

function readFormation(lines: readonly Line[], report: Report): Level['formation'] {
  const upper = lines.map((line) => ({ ...line, text: line.text.toUpperCase() }));
  const grid = readGrid(upper, (symbol) => symbol === GAP || isBreed(symbol), report) ?? [];
  // Only the invaders count, so indenting a formation or padding it with gaps changes nothing.
  const used = grid.flatMap((row) =>
    row.flatMap((symbol, column) => (isBreed(symbol) ? column : [])),
  );
  const left = used.reduce((least, column) => Math.min(least, column), Infinity);
  const right = used.reduce((most, column) => Math.max(most, column), -1);
  return grid
    .slice(0, grid.findLastIndex((row) => row.some(isBreed)) + 1)
    .map((row) => row.slice(left, right + 1).map((symbol) => (isBreed(symbol) ? symbol : null)));
}

/** Reports a formation that does not fit between the walls, or above the bunkers. */
function checkFit(
  { formation, drop, endless }: Level,
  rows: readonly Line[],
  report: Report,
): void {
  const wide = rows[formation.findIndex((row) => row.slice(MOST_COLUMNS).some(Boolean))];
  if (wide) report.error(wide.number, `A formation is at most ${MOST_COLUMNS} invaders wide`);

  const top = HORDE.top + drop + (endless ? Math.max(...WAVE_DROPS) : 0);
  const room = Math.max(0, Math.floor((BUNKER.y - HORDE.invaderHeight - top) / HORDE.cell) + 1);
  const low = formation.length > room ? rows[room] : undefined;
  if (low) {
    const cause = `With a drop of ${drop}${endless ? ' in an endless stage' : ''}`;
    report.error(low.number, `${cause}, only ${room} rows fit above the bunkers`);
  }
}

function read(file: SourceFile): Reading<Level> {
  const report = new Report();
  const lines = splitLines(file.text);
  const divider = lines.find(isDivider);
  if (!divider) {
    report.error(
      lines.at(-1)?.number ?? 1,
      'No "formation:" line parts the header from the invaders',
    );
    return report.reading();
  }
  if (readField(divider)?.value) {
    report.error(divider.number, 'The invaders go on the lines after "formation:"');
  }

  const fields: Field[] = [];
  for (const line of lines
    .slice(0, lines.indexOf(divider))
    .filter((each) => !isBlankOrComment(each))) {
    const field = readField(line);
    if (field) fields.push(field);
    else report.error(line.number, `Expected "key: value", not ${quote(line.text)}`);
  }
  const header = gatherHeader(fields, KEYS, report);
  const rows: Line[] = [];
  for (const line of lines
    .slice(lines.indexOf(divider) + 1)
    .filter((each) => !isBlankOrComment(each))) {
    const field = readField(line);
    if (field) report.error(line.number, `${quote(field.key)} goes above "formation:"`);
    else rows.push(line);
  }
  const level: Level = {
    ...readInfo(header, file, 'more', report),
    hint: header.hint?.value ?? '',
    sky: readSky(header.sky, report),
    ...readSettings(header, report),
    formation: readFormation(rows, report),
  };
  if (level.formation.length === 0 && level.mothership === 0 && !report.failed) {
    report.error(divider.number, 'The stage has no invaders and no mothership');
  }
  checkFit(level, rows, report);
  return report.reading(level);
}

function writeSettings(level: Level): string[] {
  const word = (value: number | boolean): string =>
    typeof value === 'number' ? String(value) : value ? 'yes' : 'no';
  return [
    ...writeFields(Object.fromEntries(SETTING_KEYS.map((key) => [key, word(level[key])]))),
    '',
    'formation:',
    ...level.formation.map((row) => row.map((symbol) => symbol ?? GAP).join('')),
  ];
}

export const FORMAT: LevelFormat<Level> = {
  read,
  resemblance(text) {
    const keys = sampleLines(text).map((line) => readField(line)?.key);
    if (keys.includes('formation')) return 1;
    return SETTING_KEYS.some((key) => keys.includes(key)) ? 0.5 : 0;
  },
  write: (level) =>
    [
      ...writeInfo(level),
      ...writeFields({ hint: level.hint, sky: level.sky }),
      ...writeSettings(level),
      '',
    ].join('\n'),
  canonical: (level) => JSON.stringify([...SETTING_KEYS.map((key) => level[key]), level.formation]),
  summarise({ formation, bunkers, mothership }) {
    const invaders = formation.flat().filter(Boolean).length;
    const counts = { invaders, bunkers, motherships: Math.sign(mothership) };
    return { width: formation[0]?.length ?? 0, height: formation.length, timeLimit: null, counts };
  },
};
