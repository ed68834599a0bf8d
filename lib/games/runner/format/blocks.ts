/** The kinds of line in a file, and the block of them that each level has. */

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

const emptyBlock = (): Block => ({ fields: [], sizes: [], rows: [] });

const NUMBERS = /^\s*[+-]?\d[\d.]*(?:[\s,;x]+[+-]?\d[\d.]*)*$/;

export const isBlank = ({ text }: Line): boolean => text === '';

/** A blank line that is too short to be a row of spaces. */
export const isEmpty = (line: Line): boolean => isBlank(line) && line.padding < 3;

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

export const hasPlayer = ({ text }: Line, { symbols }: Dialect): boolean =>
  Object.keys(symbols).some((symbol) => symbols[symbol] === 'player' && text.includes(symbol));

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

/** Cuts at headers, and then wherever `startsIn` says that a level without one begins. */
export function splitBlocks(
  lines: readonly Line[],
  startsIn: (rows: readonly Line[]) => number[],
): Block[] {
  return splitAtHeaders(lines)
    .flatMap((block) =>
      startsIn(block.rows).map((start, place, starts) => ({
        ...(place === 0 ? block : emptyBlock()),
        rows: block.rows.slice(start, starts[place + 1]),
      })),
    )
    .filter(({ fields, sizes, rows }) => fields.length + sizes.length > 0 || !rows.every(isBlank));
}
