export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** How much white space was trimmed from its end. */
  readonly padding: number;
}

const DOS_END_OF_FILE = '\u001a';

/**
 * Splits a level file into lines, undoing what editors do to one: any line ending, a byte-order
 * mark, no-break spaces, and spaces at the end of a line. A final newline ends the last line and
 * does not begin another.
 */
export function splitLines(text: string): Line[] {
  const lines = (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .normalize()
    .split(/\r\r\n|\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line, index) => {
    const trimmed = line.trimEnd();
    return { number: index + 1, text: trimmed, padding: line.length - trimmed.length };
  });
}

/** A path's last part, in lower case and without an extension: how files name each other. */
export function stem(path: string): string {
  const last = path.split(/[\\/]/).findLast(Boolean) ?? '';
  return last.replace(/(?<=.)\.[a-z]\w*$/i, '').toLowerCase();
}
