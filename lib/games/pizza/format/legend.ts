import { quote } from '@/lib/engine/refusal';
import type { Line } from '@/lib/engine/text/lines';
import type { Report } from '@/lib/engine/text/report';
import { SHEET } from '../level/assets';
import { FEATURES, LARGEST_NUMBER, type Feature, type Parameter } from '../level/features';
import type { Block, Tile } from '../level/map';

const BLOCKS: Readonly<Record<string, Block>> = { E: 'empty', O: 'open', S: 'solid', H: 'harmful' };

export interface LegendLine {
  readonly line: number;
  readonly symbol: string;
  readonly meaning: string;
}

/** Recognises `X: …`. A line that begins with the colon tried to name a tile by a space or tab. */
export function splitLegendLine({ number, text }: Line): LegendLine | null {
  const [, symbol = ' ', meaning] = /^(?:(\S)\s*)?:(.*)$/su.exec(text.trimStart()) ?? [];
  return meaning === undefined ? null : { line: number, symbol, meaning: meaning.trim() };
}

/** Reads `(1, 2)` as numbers, or gives null if it is not a bracketed list of whole ones. */
export function readTuple(text: string): number[] | null {
  const words = /^\((.*)\)$/s.exec(text)?.[1]?.split(',');
  if (!words?.every((word) => /^[+-]?\d{1,9}$/.test(word.trim()))) return null;
  return words.map((word) => Number(word) || 0);
}

export function blockAt(kind: Block, column: number, row: number): Tile {
  return { kind, sheet: { column, row }, look: SHEET[row]?.[column] ?? null };
}

function readBlock(kind: Block, rest: string): Tile | string {
  const [column = -1, row = -1, extra] = readTuple(rest) ?? [];
  if (column < 0 || row < 0 || extra !== undefined) {
    return 'A block takes its place on the tileset, such as S(0,0)';
  }
  return blockAt(kind, column, row);
}

/** What a number must be, if it is not that. */
function faultOf({ range: [least, most], isWay }: Parameter, number: number): string | null {
  if (isWay) return Math.abs(number) === 1 ? null : '-1 for left or 1 for right';
  return number >= least && number <= most ? null : `from ${least} to ${most}`;
}

const writeNumbers = (numbers: readonly number[]): string =>
  numbers.length > 0 ? `(${numbers.join()})` : '';

function readFeature(kind: Feature, rest: string): Tile | string {
  const wanted: readonly Parameter[] = FEATURES[kind];
  const usual = wanted.map((parameter) => parameter.usual);
  const numbers = rest ? readTuple(rest) : usual;
  if (numbers?.length !== wanted.length) {
    const takes = ['no numbers', 'one number', 'two numbers'][wanted.length];
    const names = wanted.map(({ label }) => label.toLowerCase()).join('; ');
    return `"${kind}" takes ${takes}${names && ` (${names}), such as ${writeNumbers(usual.map((each) => each || 4))}`}`;
  }
  if (numbers.some((number) => Math.abs(number) > LARGEST_NUMBER)) {
    return `The numbers of "${kind}" may be at most ${LARGEST_NUMBER}`;
  }
  for (const [place, parameter] of wanted.entries()) {
    const fault = faultOf(parameter, numbers[place] ?? 0);
    if (fault) return `The ${parameter.label.toLowerCase()} of "${kind}" must be ${fault}`;
  }
  return { kind, numbers };
}

/** The tile that a legend line describes, or what is wrong with it. */
function readTile({ meaning }: LegendLine): Tile | string {
  const [, word = '', rest = ''] = /^([a-z]*)\s*(.*)$/is.exec(meaning) ?? [];
  const name = word.toLowerCase();
  const block = BLOCKS[word.toUpperCase()];
  if (block) return readBlock(block, rest);
  if (Object.hasOwn(FEATURES, name)) return readFeature(name as Feature, rest);
  if (name === 'sign') return { kind: 'sign', text: rest.replace(/^["“](.*)["”]$/s, '$1') };
  const known = [...Object.keys(BLOCKS), ...Object.keys(FEATURES), 'sign'].join(', ');
  return `${quote(meaning)} is not a kind of tile; the kinds are ${known}`;
}

export function readLegend(lines: readonly LegendLine[], report: Report): Map<string, Tile> {
  const legend = new Map<string, Tile>();
  for (const entry of lines) {
    const { line, symbol } = entry;
    if (symbol === ' ') report.error(line, 'A space or tab cannot name a tile');
    else if (symbol in BLOCKS) {
      report.error(line, `"${symbol}" is reserved for a block type and cannot name a tile`);
    } else if (legend.has(symbol)) report.error(line, `${quote(symbol)} is in the legend twice`);
    else {
      const tile = readTile(entry);
      if (typeof tile === 'string') report.error(line, tile);
      else legend.set(symbol, tile);
    }
  }
  return legend;
}

/** Warns of blocks that the built-in tilesets have no picture for. */
export function checkLooks(
  lines: readonly LegendLine[],
  legend: ReadonlyMap<string, Tile>,
  report: Report,
): void {
  for (const { line, symbol } of lines) {
    const tile = legend.get(symbol);
    if (!tile || !('sheet' in tile) || tile.look || tile.kind === 'empty') continue;
    const { column, row } = tile.sheet;
    report.warn(
      line,
      `The tileset has nothing at (${column},${row}); using the ${tile.kind} default`,
    );
  }
}

export function writeTile(tile: Tile): string {
  if (tile.kind === 'sign') return `sign "${tile.text}"`;
  if ('numbers' in tile) return tile.kind + writeNumbers(tile.numbers);
  return `${tile.kind.charAt(0).toUpperCase()}(${tile.sheet.column},${tile.sheet.row})`;
}
