/** Tells what a person's file is, so that one which is no level is not described as a broken one. */

import type { Game } from '@/lib/engine/game';
import type { Problem, SourceFile } from '@/lib/engine/level';
import { sampleLines } from '@/lib/engine/text/lines';

const NOT_READ = 'a format that Statecade does not read';

/** Other formats, by how their files begin. The first that matches names the file. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [
    /<(map|tileset)\s[^>]{0,400}(tiledversion|tilewidth)=|"(tiledversion|tilewidth)"\s*:/,
    `a Tiled file, ${NOT_READ}`,
  ],
  [
    /^\{[^]*("fileType"\s*:\s*"LDtk|"jsonVersion"\s*:|"layerInstances"\s*:)/,
    `an LDtk project, ${NOT_READ}`,
  ],
  [/^G\d+ [KTS] \w+ \S|^(?=.*R)[ FHMNRTXZEbde]{500,561}$/m, `a KGoldrunner file, ${NOT_READ}`],
  [/^\{[^]*"levelHash"\s*:/, 'a replay, which "statecade verify" and the Replays page open'],
  [/^\{\s*"kind"\s*:\s*"statecade-saves"/, 'a file of saves, which Settings imports'],
  [/^(\{\s*["}]|\[\s*["{[\]]|\[\s*\d+\s*,)/, 'JSON'],
  [/^<(!doctype\s+)?html[\s>]/i, 'a web page'],
  [/^\{\\rtf/, 'rich text; save it as plain text'],
  [/^%PDF-/, 'a PDF document'],
];

/** Whether every line has the same number of cells, as in a spreadsheet's file. */
function isTable(lines: readonly string[]): boolean {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  return [',', ';', '\t'].some((separator) => {
    const counts = unquoted.map((line) => line.trim().split(separator).length);
    const isGrid = separator === '\t' && !/\w\t\w/.test(lines[0] ?? '');
    return (
      !isGrid && counts.length > 1 && counts.every((count) => count > 1 && count === counts[0])
    );
  });
}

/** What a text is, if it is in a known format that holds no level of ours. */
function otherFormatOf(text: string): string | undefined {
  const start = text.trimStart().slice(0, 8192).replaceAll('\r', '');
  const known = SIGNS.find(([sign]) => sign.test(start))?.[1];
  const lines = sampleLines(start).map((line) => line.text);
  return known ?? (isTable(lines.slice(0, 20)) ? 'a table, such as a CSV file' : undefined);
}

/** The game whose format some files are most like, if they are like any. */
export function likeliestGame(games: readonly Game[], texts: readonly string[]): Game | undefined {
  const scores = games.map(({ format }) =>
    texts.reduce((best, text) => Math.max(best, format.resemblance(text)), 0),
  );
  const best = Math.max(...scores);
  return best > 0 ? games[scores.indexOf(best)] : undefined;
}

const notALevel = (format: string): string => `The file is not a level: it is ${format}`;

/** Says what a file is instead, if it is in another format and no game reads it. */
export function whyNotALevel(game: Game | undefined, file: SourceFile): string | undefined {
  const other = otherFormatOf(file.text);
  const isRead = other && game?.format.read(file, []).errors.length === 0;
  return other && !isRead ? notALevel(other) : undefined;
}

/** A text's errors as `game` reads it, led by what it is not, if it is nothing like that game's. */
export function explain(game: Game, text: string, errors: readonly Problem[]): readonly Problem[] {
  if (errors.length === 0) return errors;
  const other = otherFormatOf(text);
  if (other) return [{ line: 1, message: notALevel(other) }];
  if (game.format.resemblance(text) > 0) return errors;
  const message = `The file does not look like a level of ${game.about.title}`;
  return [{ line: 1, message }, ...errors];
}
