/** Cuts a file into one block of lines for each level, before any symbol is given a meaning. */

import { readField, type Field } from '@/lib/engine/text/header';
import type { Line } from '@/lib/engine/text/lines';
import type { Dialect } from './dialects';

export interface Block {
  readonly fields: Field[];
  /** The lines of numbers before the grid. */
  readonly sizes: Line[];
  /** With any blank lines before, in and after the grid. */
  readonly rows: Line[];
}

const NUMBERS = /^\s*[+-]?\d[\d.]*(?:[\s,;x]+[+-]?\d[\d.]*)*$/;

export const isBlank = ({ text }: Line): boolean => text === '';

/** A row of classic guards is all zeros, which a line of sizes never is. */
export const isSizes = ({ text }: Line): boolean =>
  text.length < 80 && NUMBERS.test(text) && /[1-9]/.test(text);

/**
 * Whether a line is a comment or a title such as "Level 2". `#` is a wall, so this looks for words.
 */
export function isRemark({ text }: Line): boolean {
  if (/^\s*(\/\/|;)/.test(text)) return true;
  const words = text.replace(/^\s*#+ /, '');
  // No dialect has a lower-case vowel, and the corpus has only E among the capitals.
  return /[a-z]{3}/i.test(words) && /[aeiouAIOU]|LEVEL/.test(words) && !/[#@*%^]/.test(words);
}

const emptyBlock = (): Block => ({ fields: [], sizes: [], rows: [] });

/** A header of any kind, after a grid, begins the next level. */
function splitAtHeaders(lines: readonly Line[]): Block[] {
  let block = emptyBlock();
  let hasGrid = false;
  const blocks = [block];
  for (const line of lines) {
    const field = readField(line);
    // A time of 0 on a line of its own is the third line of a header.
    const sizes = isSizes(line) || (line.text.trim() === '0' && !hasGrid && block.sizes.length > 1);
    if (!field && !sizes && !isRemark(line)) {
      block.rows.push(line);
      hasGrid ||= !isBlank(line);
      continue;
    }
    if (hasGrid) blocks.push((block = emptyBlock()));
    hasGrid = false;
    block.rows.length = 0;
    if (field) block.fields.push(field);
    else if (sizes) block.sizes.push(line);
  }
  return blocks;
}

/** Levels without headers are parted by empty lines, or follow on at their dialect's usual height. */
function splitAtPlayers(rows: readonly Line[], { symbols, usualSize }: Dialect): Line[][] {
  const hasPlayer = ({ text }: Line): boolean =>
    Array.from(text).some((symbol) => symbols[symbol] === 'player');
  const starts = [0];
  let last: number | undefined;
  rows.forEach((row, index) => {
    if (!hasPlayer(row)) return;
    if (last !== undefined) {
      const usual = (starts.at(-1) ?? 0) + (usualSize?.height ?? Infinity);
      const gap = rows.slice(last, index).findIndex((each) => isBlank(each) && each.padding < 3);
      if (usual > last && usual <= index) starts.push(usual);
      else if (gap >= 0) starts.push(last + gap);
    }
    last = index;
  });
  return starts.map((start, place) => rows.slice(start, starts[place + 1]));
}

export function splitBlocks(lines: readonly Line[], dialect: Dialect): Block[] {
  return splitAtHeaders(lines)
    .flatMap((block) =>
      splitAtPlayers(block.rows, dialect).map((rows, place) => ({
        ...(place === 0 ? block : emptyBlock()),
        rows,
      })),
    )
    .filter(({ fields, sizes, rows }) => fields.length + sizes.length > 0 || !rows.every(isBlank));
}
