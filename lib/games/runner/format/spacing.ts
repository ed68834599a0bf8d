/**
 * Finds levels of one height that are evenly spaced through a file. Once an editor has trimmed it,
 * an empty row looks just like a gap between levels, and only the spacing tells them apart.
 */

import { readField } from '@/lib/engine/text/header';
import type { Line } from '@/lib/engine/text/lines';
import { hasPlayer, isBlank, isRemark } from './blocks';
import type { Dialect } from './dialects';

/** The most lines, titles included, that are looked for between two levels. */
const WIDEST_GAP = 12;
const LONGEST_TITLE = 80;
const MOST_SYMBOLS_IN_TITLE = 3;
const LEAST_CONFIRMING = 6;

/** A `rule` is all dashes, and may be a row of poles or lie between levels. */
type Kind = 'header' | 'empty' | 'spaces' | 'rule' | 'row' | 'player';

const isDrawn = (kind?: Kind): boolean => kind === 'spaces' || kind === 'row' || kind === 'player';

interface Sheet {
  readonly kinds: readonly Kind[];
  readonly height: number;
  readonly lastDrawn: number;
}

/** The index of each level's first line, or null if the lines do not fall that way. */
function tryPlacing(sheet: Sheet, first: number, gap: number): number[] | null {
  const { kinds, height, lastDrawn } = sheet;
  const starts: number[] = [];
  let withOnePlayer = 0;
  for (let start = first; start <= lastDrawn; start += height + gap) {
    const rows = kinds.slice(start, start + height);
    // Editors drop the empty lines at the end of a file, so the last of several may be short.
    if (rows.length < height && (gap === 0 || start === first)) return null;
    if (rows.includes('header') || !rows.some(isDrawn)) return null;
    // If one of a level's empty rows still has its spaces, then all of them do.
    if (rows.includes('spaces') && rows.includes('empty')) return null;
    if (kinds.slice(start + height, start + height + gap).some(isDrawn)) return null;
    if (rows.filter((kind) => kind === 'player').length === 1) withOnePlayer++;
    starts.push(start);
  }
  return 2 * withOnePlayer > starts.length ? starts : null;
}

/** How many levels have something in their bottom row, as nearly all levels do. */
const floorsOf = ({ kinds, height }: Sheet, starts: readonly number[]): number =>
  starts.filter((start) => isDrawn(kinds[start + height - 1])).length;

/** Whether a placing accounts for the lines before the first level and after the last. */
function isExact(sheet: Sheet, starts: readonly number[]): boolean {
  const { kinds, height } = sheet;
  const [first = 0, second] = starts;
  const tail = kinds.length - (starts.at(-1) ?? 0) - height;
  const hasFloor = floorsOf(sheet, starts) > 0;
  if (second === undefined) {
    return first === 0 ? tail === 0 || hasFloor : tail === 0 && kinds[first - 1] === 'header';
  }
  const gap = kinds.slice(first + height, second);
  const spare = gap.includes('header') ? gap.indexOf('header') : gap.length;
  const startsWell = first === 0 || kinds.slice(0, first).includes('header');
  return startsWell && (tail === 0 || tail === spare) && (hasFloor || gap.length > 0);
}

/** A title in any script, such as "No. 1": it has few of a level's symbols, and some other. */
function isTitle({ text }: Line, { symbols }: Dialect): boolean {
  const marks = Array.from(text.slice(0, LONGEST_TITLE).replaceAll(' ', ''));
  const known = marks.filter((mark) => Object.hasOwn(symbols, mark)).length;
  return known < marks.length && known <= Math.max(MOST_SYMBOLS_IN_TITLE, marks.length / 2);
}

export interface Spacing {
  /** The index of each level's first line. */
  readonly starts: readonly number[];
  /** False if the lines could as well fall another way. */
  readonly isSure: boolean;
}

export function findSpacing(lines: readonly Line[], dialect: Dialect): Spacing | null {
  if (!dialect.usualSize) return null;
  const { width, height } = dialect.usualSize;
  const isPack = lines.filter((line) => hasPlayer(line, dialect)).length > 1;
  const kinds = lines.map((line): Kind => {
    if (isBlank(line)) return 2 * line.padding > width ? 'spaces' : 'empty';
    if (readField(line) || isRemark(line)) return 'header';
    if (isPack && /^-+$/.test(line.text)) return 'rule';
    if (isPack && isTitle(line, dialect)) return 'header';
    return hasPlayer(line, dialect) ? 'player' : 'row';
  });
  const [firstDrawn, lastDrawn] = [kinds.findIndex(isDrawn), kinds.findLastIndex(isDrawn)];
  if (lines.slice(lastDrawn + 1).some(readField)) return null;
  const sheet = { kinds, height, lastDrawn };

  const found = new Map<string, number[]>();
  for (let first = Math.max(0, firstDrawn - height + 1); first <= firstDrawn; first++) {
    for (let gap = 0; gap <= WIDEST_GAP; gap++) {
      const starts = tryPlacing(sheet, first, gap);
      if (starts) found.set(starts.slice(0, 2).join(), starts);
    }
  }
  const all = [...found.values()].sort((a, b) => floorsOf(sheet, b) - floorsOf(sheet, a));
  const exact = all.filter((starts) => isExact(sheet, starts));
  const [likeliest] = all;
  const floors = likeliest ? floorsOf(sheet, likeliest) : 0;
  const agreed = exact.find((starts) => floorsOf(sheet, starts) === floors);
  const starts = agreed ?? (floors > 0 ? likeliest : undefined);
  if (!starts) return null;
  // An empty bottom row may be an uneven gap instead, unless enough other levels confirm the spacing.
  const isConfirmed = floors >= LEAST_CONFIRMING && 2 * floors > starts.length;
  const isPlausible = starts.length === 1 || floors === starts.length || isConfirmed;
  return { starts, isSure: isPlausible && (agreed ? exact : all).length === 1 };
}
