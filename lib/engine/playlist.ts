import type { LevelInfo, Reading, SourceFile } from './level';
import { LIMITS } from './limits';
import { quote } from './refusal';
import {
  gatherHeader,
  INFO_KEYS,
  isBlankOrComment,
  readField,
  readInfo,
  type Field,
} from './text/header';
import { eachLine, splitLines } from './text/lines';
import { Report } from './text/report';

/** A campaign's file: it names the level files beside it, in the order that they are played. */
export interface Playlist extends LevelInfo {
  readonly game: string;
  readonly entries: readonly { readonly line: number; readonly file: string }[];
}

export function isPlaylist(text: string): boolean {
  if (/^(\s*<|data:)/.test(text)) return false;
  for (const line of eachLine(text)) if (readField(line)?.key === 'play') return true;
  return false;
}

export function readPlaylist(file: SourceFile): Reading<Playlist> {
  const report = new Report();
  const fields: Field[] = [];
  const entries: { line: number; file: string }[] = [];

  for (const line of splitLines(file.text).filter((each) => !isBlankOrComment(each))) {
    const field = readField(line);
    if (!field) report.error(line.number, `${quote(line.text)} is not "key: value"`);
    else if (field.key !== 'play') fields.push(field);
    else if (/^$|[\\/]/.test(field.value)) {
      report.error(field.line, '"play" takes the name of a file in the same folder');
    } else entries.push({ line: field.line, file: field.value });
  }

  const extra = entries[LIMITS.levelsPerFile];
  if (extra) report.error(extra.line, `Over the limit of ${LIMITS.levelsPerFile} levels`);
  const header = gatherHeader(fields, [...INFO_KEYS, 'game'], report);
  if (!header.game) report.error(1, 'A campaign needs a "game" line');
  // Which way is better depends on the game's board, so marks may run either way here.
  const [first = 0, , last = 0] = header.medals?.value.split(/[\s,;]+/).map(Number) ?? [];
  const info = readInfo(header, file, first > last ? 'more' : 'less', report);
  return report.reading({ ...info, game: header.game?.value.toLowerCase() ?? '', entries });
}
