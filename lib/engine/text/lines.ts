import { LIMITS } from '../limits';
import { normalised } from './plain';

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** How much white space was trimmed from its end. */
  readonly padding: number;
}

const SAMPLE_LINES = 2000;
const DOS_END_OF_FILE = '\u001a';

/**
 * A level file's lines, undoing what editors do to one: any line ending, a byte-order mark, no-break
 * spaces, and spaces at the end of a line. A final newline ends the last line and does not begin
 * another. A blank line that repeats more often than any grid has rows is given only that often.
 */
export function* eachLine(file: string): Generator<Line, void> {
  const text = normalised(
    (file.endsWith(DOS_END_OF_FILE) ? file.slice(0, -1) : file)
      .replace(/[\uFEFF\u200B]/g, '')
      .replace(/[\u00A0\u2007\u202F]/g, ' '),
  );
  const pattern = /([^\r\n]*)(?:\r\r\n|\r\n|\r|\n|$)/y;
  let repeats = 0;
  let previous = '';
  for (let number = 1; pattern.lastIndex < text.length; number++) {
    const [whole = '', line = ''] = pattern.exec(text) ?? [];
    const trimmed = line.trimEnd();
    yield { number, text: trimmed, padding: line.length - trimmed.length };
    repeats = trimmed === '' && whole === previous ? repeats + 1 : 0;
    previous = whole;
    while (repeats > LIMITS.rows && text.startsWith(whole, pattern.lastIndex)) {
      pattern.lastIndex += whole.length;
      number++;
    }
  }
}

export const splitLines = (text: string): Line[] => [...eachLine(text)];

/** Enough of a text's lines that are neither blank nor comments to tell what format it is in. */
export function sampleLines(text: string): Line[] {
  const sample: Line[] = [];
  for (const line of eachLine(text)) {
    if (/^(?!\/\/)./.test(line.text))
      sample.push({ ...line, text: line.text.slice(0, LIMITS.columns) });
    if (sample.length === SAMPLE_LINES) break;
  }
  return sample;
}

/** A path's last part, in lower case and without an extension: how files name each other. */
export function stem(path: string): string {
  const last = path.split(/[\\/]/).findLast(Boolean) ?? '';
  return last.replace(/(?<=.)\.[a-z]\w*$/i, '').toLowerCase();
}
