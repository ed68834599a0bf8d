/** What is said about files that were brought in. */

import type { Files } from '@/lib/engine/course';
import type { About, Game } from '@/lib/engine/game';
import type { Problem } from '@/lib/engine/level';
import { oneLine } from '@/lib/engine/text/plain';

export interface Note {
  readonly file: string;
  /** A `refused` file has errors, and a `passed` one is no level at all. */
  readonly verdict: 'warned' | 'refused' | 'passed';
  readonly lines: readonly string[];
}

export interface Pack {
  readonly game: Game;
  /** Of the file or folder that it came from. */
  readonly name: string;
  readonly files: Files;
  readonly levels: number;
}

export interface ImportResult<Found extends Pack = Pack> {
  readonly packs: readonly Found[];
  readonly notes: readonly Note[];
}

export const byLine = (problems: readonly Problem[]): string[] =>
  problems.map(({ line, message }) => `Line ${line}: ${message}`);

export const linesOf = ({ file, lines }: Note): string[] =>
  lines.map((line) => `${oneLine(file)} · ${line}`);

/** A sentence for each game that gained levels. */
export function summaryOf({ packs }: ImportResult): { about: About; text: string }[] {
  const counts = new Map<About, number>();
  for (const { game, levels } of packs)
    counts.set(game.about, (counts.get(game.about) ?? 0) + levels);
  return [...counts].map(([about, count]) => {
    const levels = count === 1 ? '1 level is' : `${count} levels are`;
    return { about, text: `${levels} under “My levels” in ${about.title}` };
  });
}
