import type { Reading, SourceFile } from '@/lib/engine/level';
import { LIMITS } from '@/lib/engine/limits';
import { quote } from '@/lib/engine/refusal';
import { gatherHeader, INFO_KEYS, readField, readInfo, type Field } from '@/lib/engine/text/header';
import { splitLines, stem, type Line } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';
import { readWhole } from '@/lib/engine/text/values';
import { GIFT_KINDS } from '@/machines/games/runner/gift';
import { isRemark, isSizes, type Block } from './blocks';
import { detectDialect, DIALECTS, isDialectName, type Dialect } from './dialects';
import { readTiles } from './grid';
import { ENEMY_KINDS, EXITS, MOST_GUARDS, type Level } from './level';
import { agrees, readNumbers, restoreTop, trimRows, widthOf, type Size } from './sizes';
import { type Cutter, SIZE_ADVICE, CUTTER } from './cutting';
import { FIRST_READING, FIRST_CUTTER } from './first-reading';
import { readWaypoints } from './waypoints';

const KEYS = [
  ...INFO_KEYS,
  'hint',
  'number',
  'rules',
  'exit',
  'waypoints',
  'symbols',
  'enemies',
  'gifts',
] as const;
export const ANY_KIND = 'any';
/** A level that is this near its dialect's usual height has probably lost or gained a line. */
const NEAR_ROWS = 3;

/** What is the same for every level of a file. */
interface Context {
  readonly file: SourceFile;
  readonly dialect: Dialect;
  readonly cutter: Cutter;
  readonly levels: number;
  /** Whether no line ends in a space, as after an editor has trimmed them. */
  readonly trimmed: boolean;
  readonly report: Report;
}

export const gridLines = (lines: readonly Line[]): Line[] =>
  lines.filter((line) => !readField(line) && !isSizes(line) && !isRemark(line));

export function dialectOf(lines: readonly Line[]): Dialect {
  const stated = lines
    .map(readField)
    .find((field) => field?.key === 'symbols')
    ?.value.toLowerCase();
  if (stated && isDialectName(stated)) return DIALECTS[stated];
  return DIALECTS[
    detectDialect(
      gridLines(lines).map(({ text }) => text),
      lines.some(isSizes),
    )
  ];
}

function readChoice<Word extends string>(
  field: Field,
  word: string,
  words: readonly Word[],
  report: Report,
): Word | undefined {
  const known = words.find((each) => each === word.toLowerCase());
  if (!known)
    report.error(field.line, `"${field.key}" takes ${words.join(', ')}, not ${quote(word)}`);
  return known;
}

/** The kinds that a level names for its enemies or gifts, one for each that its grid has. */
function readKinds<Kind extends string>(
  field: Field | undefined,
  kinds: readonly Kind[],
  count: number,
  report: Report,
): (Kind | null)[] {
  const words = field?.value.split(/[\s,;]+/).filter(Boolean) ?? [];
  if (field && words.length > count) {
    report.error(field.line, `"${field.key}" names ${words.length}, but the grid has ${count}`);
  }
  const named = words.map((word) => field && readChoice(field, word, [...kinds, ANY_KIND], report));
  return Array.from(
    { length: count },
    (_, index) => kinds.find((kind) => kind === named[index]) ?? null,
  );
}

/** A level's rows, size and time. Where its header and its grid disagree, the grid is right. */
function measure(
  block: Block,
  place: number,
  context: Context,
): Size & { rows: Line[]; seconds: number } {
  const { dialect, cutter, levels, trimmed, report } = context;
  let rows = trimRows(block.rows);
  const drawn = { width: widthOf(rows), height: rows.length };
  const { numbers, count } = readNumbers(block.sizes, drawn, place === 1 ? { levels } : null);
  const line = block.sizes.at(count === undefined ? 0 : 1)?.number ?? 1;
  if (count !== undefined && count !== levels) {
    report.warn(
      block.sizes[0]?.number ?? 1,
      `The file says that it has ${count} levels, but it has ${levels}`,
    );
  }

  const [
    height = dialect.usualSize?.height ?? 0,
    width = dialect.usualSize?.width ?? height,
    seconds = 0,
  ] = numbers;
  const restore = numbers.length > 0 ? cutter.restore : restoreTop;
  if (trimmed && !agrees(numbers, drawn)) rows = restore(block.rows, rows, height);
  const isNearUsual = drawn.width === width || Math.abs(rows.length - height) <= NEAR_ROWS;
  if (dialect.usualSize && numbers.length === 0 && drawn.height !== height && isNearUsual) {
    const cause =
      rows.length === height
        ? `Empty lines above this level are taken as its top rows, to make ${height}`
        : `This level has ${rows.length} rows, but such levels usually have ${height}`;
    report.warn(rows[0]?.number ?? 1, `${cause}. ${SIZE_ADVICE}`);
  }
  // Empty columns on the right count if the lines include them, or the dialect implies them.
  const held = rows.every(({ text, padding }) => text.length + padding >= width);
  const statesUsual = cutter.restoresWidth && trimmed && width === dialect.usualSize?.width;
  const implied = (numbers.length === 0 || statesUsual) && rows.length === height;
  const size = {
    width: held || implied ? Math.max(width, drawn.width) : drawn.width,
    height: rows.length,
  };
  if (numbers.length > 0 && !agrees(numbers, size)) {
    const stated = `The header says ${numbers.slice(0, 2).join(' x ')}`;
    report.warn(
      line,
      `${stated}, but the grid has ${size.height} rows of ${size.width}; using the grid`,
    );
  }
  return { ...size, rows, seconds };
}

function readLevel(block: Block, place: number, context: Context): Level | null {
  const { file, dialect, levels, report } = context;

  const { rows, width, height, seconds } = measure(block, place, context);
  const line = rows[0]?.number ?? block.sizes[0]?.number ?? block.fields[0]?.line ?? 1;
  if (rows.length === 0) report.error(line, 'No grid follows this header');
  const tiles = rows.length > 0 ? readTiles(rows, width, dialect, report) : null;
  if (!tiles) return null;

  const header = gatherHeader(block.fields, KEYS, report);
  const count = (wanted: string): number => tiles.filter((tile) => tile === wanted).length;
  if (count('enemy') + count('gift') > LIMITS.entities) {
    report.error(
      line,
      `The level is over the limit of ${LIMITS.entities.toLocaleString('en')} entities`,
    );
  }
  if (header.symbols)
    readChoice(header.symbols, header.symbols.value, Object.keys(DIALECTS), report);
  const waypoints = header.waypoints?.value ?? '';
  const fault = readWaypoints(waypoints, { width, height });
  if (typeof fault === 'string') report.error(header.waypoints?.line ?? line, fault);
  const variant =
    header.rules && readChoice(header.rules, header.rules.value, ['house', 'classic'], report);
  const isLodeRunner = (variant ?? dialect.variant) === 'classic' && count('gift') === 0;
  if (isLodeRunner && count('enemy') > MOST_GUARDS) {
    const cause = `The level has ${count('enemy')} guards`;
    report.warn(line, `${cause}, and as in the 1983 game only the last ${MOST_GUARDS} play`);
  }
  return {
    ...readInfo(header, file, 'less', report),
    name: header.name?.value || (levels > 1 ? `${stem(file.name)} ${place}` : stem(file.name)),
    waypoints,
    hint: header.hint?.value ?? '',
    number: readWhole(header.number, [1, 999], report) ?? place,
    variant: variant ?? dialect.variant,
    exit:
      (header.exit && readChoice(header.exit, header.exit.value, EXITS, report)) ??
      dialect.exit ??
      'top',
    timeLimit: seconds > 0 ? Math.ceil(Math.min(seconds, LIMITS.ticks)) : null,
    width,
    height,
    tiles,
    enemies: readKinds(header.enemies, ENEMY_KINDS, count('enemy'), report),
    gifts: readKinds(header.gifts, GIFT_KINDS, count('gift'), report),
  };
}

export function readLevels(file: SourceFile): Reading<Level> {
  const report = new Report();
  const lines = splitLines(file.text);
  const cutter = lines[0]?.text === FIRST_READING && lines.shift() ? FIRST_CUTTER : CUTTER;
  const dialect = dialectOf(lines);
  const blocks = cutter.cut(lines, dialect, report);
  const cells = blocks.reduce(
    (sum, { rows }) => sum + rows.length * Math.min(widthOf(rows), LIMITS.columns),
    0,
  );
  if (blocks.length === 0) report.error(1, 'The file has no level in it');
  if (blocks.length > LIMITS.levelsPerFile) {
    const line = blocks[LIMITS.levelsPerFile]?.rows[0]?.number ?? 1;
    report.error(line, `The file is over the limit of ${LIMITS.levelsPerFile} levels`);
  } else if (cells > LIMITS.levelBytes) {
    report.error(1, 'With their short rows filled out, the levels are over the limit of 8 MiB');
  }
  if (report.failed) return report.reading();

  const trimmed = lines.every(({ padding }) => padding === 0);
  const context = { file, dialect, cutter, levels: blocks.length, trimmed, report };
  return report.readingOf(
    blocks.flatMap((block, index) => readLevel(block, index + 1, context) ?? []),
  );
}
