import { eachRun, gridRows } from './pixel-art';

export const GLYPH = { width: 5, height: 7, advance: 6 } as const;

/** Each sheet draws its characters side by side, with a column between them. */
const SHEETS: Readonly<Record<string, string>> = {
  ABCDEFGHIJKLM: `
    .###..####...###..####..#####.#####..###..#...#.#####...###.#...#.#.....#...#
    #...#.#...#.#...#.#...#.#.....#.....#...#.#...#...#.......#.#..#..#.....##.##
    #...#.#...#.#.....#...#.#.....#.....#.....#...#...#.......#.#.#...#.....#.#.#
    #####.####..#.....#...#.####..####..#..##.#####...#.......#.##....#.....#.#.#
    #...#.#...#.#.....#...#.#.....#.....#...#.#...#...#...#...#.#.#...#.....#...#
    #...#.#...#.#...#.#...#.#.....#.....#...#.#...#...#...#...#.#..#..#.....#...#
    #...#.####...###..####..#####.#......####.#...#.#####..###..#...#.#####.#...#`,
  NOPQRSTUVWXYZ: `
    #...#..###..####...###..####...####.#####.#...#.#...#.#...#.#...#.#...#.#####
    ##..#.#...#.#...#.#...#.#...#.#.......#...#...#.#...#.#...#.#...#.#...#.....#
    ##..#.#...#.#...#.#...#.#...#.#.......#...#...#.#...#.#...#..#.#..#...#....#.
    #.#.#.#...#.####..#...#.####...###....#...#...#.#...#.#.#.#...#....#.#....#..
    #..##.#...#.#.....#.#.#.#..#......#...#...#...#..#.#..#.#.#..#.#....#....#...
    #..##.#...#.#.....#..#..#...#.....#...#...#...#..#.#..##.##.#...#...#...#....
    #...#..###..#......##.#.#...#.####....#....###....#...#...#.#...#...#...#####`,
  '0123456789': `
    .###....#....###..####..#..#..#####..###..#####..###...###.
    #...#..##...#...#.....#.#..#..#.....#.........#.#...#.#...#
    #..##...#.......#.....#.#..#..####..#.........#.#...#.#...#
    #.#.#...#.....##...###..#####.....#.####.....#...###...####
    ##..#...#....#........#....#......#.#...#...#...#...#.....#
    #...#...#...#.........#....#..#...#.#...#...#...#...#.....#
    .###..#####.#####.####.....#...###...###....#....###...###.`,
  ".,:;!?'-+=/()×": `
    ..........................#....###....#.........................#....#...#.........
    ..........................#...#...#...#...........#.............#...#.....#........
    ..............#.....#.....#.......#..#............#...#####....#...#.......#..#...#
    ..........................#.....##........#####.#####.........#....#.......#...#.#.
    ..........................#.....#.................#...#####..#.....#.......#....#..
    ........#.....#.....#.............................#.........#.......#.....#....#.#.
    ..#....#...........#......#.....#...........................#........#...#....#...#`,
  '%': '##..# ##..# ...#. ..#.. .#... #..## #..##',
};

const ROWS = new Map(
  Object.entries(SHEETS).flatMap(([characters, sheet]) =>
    Array.from(characters, (character, index) => {
      const left = index * GLYPH.advance;
      return [
        character,
        gridRows(sheet).map((row) => row.slice(left, left + GLYPH.width)),
      ] as const;
    }),
  ),
);

/** A glyph in relative moves from its top left corner, so that many can share one path. */
function outlineOf(rows: readonly string[]): string {
  let [path, left, top] = ['', 0, 0];
  rows.forEach((row, y) =>
    eachRun(row, (pixel, x, length) => {
      if (pixel !== '#') return;
      path += `m${x - left} ${y - top}h${length}v1h-${length}z`;
      [left, top] = [x, y];
    }),
  );
  return path;
}

const OUTLINES = new Map([...ROWS].map(([character, rows]) => [character, outlineOf(rows)]));

/** A capital's pixels as a text grid, with `#` for ink. */
export function glyphRows(capital: string): readonly string[] | undefined {
  return ROWS.get(capital);
}

/** Whether the monospaced atlas, which has unaccented capitals only, can draw a whole line. */
export const hasGlyphs = (text: string): boolean =>
  Array.from(text).every((each) => each === ' ' || OUTLINES.has(each.toUpperCase()));

/** The size of the browser's monospaced font at which a letter is about as wide as a glyph. */
export const FONT_SIZE = 9.5;

/** Chinese, Japanese, Korean and emoji, whose characters are as wide as the font is high. */
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

const advanceOf = (text: string): number => (SQUARE.test(text) ? FONT_SIZE : GLYPH.advance);

/** One path for a line of text, with its top left corner at (`x`, `y`). */
export function textPath(text: string, x: number, y: number): string {
  return Array.from(text, (character, place) => {
    const outline = OUTLINES.get(character.toUpperCase());
    return outline ? `M${x + place * GLYPH.advance} ${y}${outline}` : '';
  }).join('');
}

export function textWidth(text: string): number {
  return Math.max(0, Math.ceil(Array.from(text).length * advanceOf(text)) - 1);
}

/** Breaks text into lines at its spaces. A word longer than a line is cut. */
export function wrapText(text: string, columns: number): string[] {
  const most = Math.floor((columns * GLYPH.advance) / advanceOf(text));
  const line = new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, 'gu');
  return (text.match(line) ?? []).map((each) => each.trim());
}
