/** A dungeon's files, which lie in a folder or follow each other in one text under `[name]` lines. */

import type { Problem, SourceFile } from '@/lib/engine/level';
import { splitLines, type Line } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';

export interface Part {
  readonly name: string;
  readonly lines: readonly Line[];
  /** The file that it is in, and the number of the line that it begins on. */
  readonly file: string;
  readonly line: number;
  readonly report: Report;
}

export const headingOf = ({ text }: Line): string | undefined => /^\[(.+\.txt)\]$/i.exec(text)?.[1];

export function partsOf({ name: file, text }: SourceFile): Part[] {
  const lines = splitLines(text);
  const first = lines.find((line) => line.text !== '');
  if (!first || !headingOf(first))
    return [{ name: file, file, line: 1, lines, report: new Report() }];
  const parts: (Part & { lines: Line[] })[] = [];
  for (const line of lines) {
    const name = headingOf(line);
    if (name) parts.push({ name, file, line: line.number, lines: [], report: new Report() });
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

export function joinParts(files: readonly SourceFile[]): string {
  return files.map(({ name, text }) => `[${name}]\n${text}`).join('');
}

/** Puts every part's problems in one report. Among several files, each names its own. */
export function gatherReports(parts: readonly Part[]): Report {
  const all = new Report();
  const isSeveral = parts.some(({ file }) => file !== parts[0]?.file);
  for (const { file, report } of parts) {
    const worded = ({ line, message }: Problem): string =>
      isSeveral ? `${file}:${line}: ${message}` : message;
    const { errors, warnings } = report.reading();
    for (const error of errors) all.error(error.line, worded(error));
    for (const warning of warnings) all.warn(warning.line, worded(warning));
  }
  return all;
}
