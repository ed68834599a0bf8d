/** What the engine knows of levels and their files, whichever game they belong to. */

import { isVisible, oneLine } from './text/plain';

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** Gold, silver and bronze, in the unit that the level's board ranks by. */
export type Marks = readonly [gold: number, silver: number, bronze: number];

/** The part of a level that menus show. It never affects play. */
export interface LevelInfo {
  readonly name: string;
  /** One line on the level's idea, or empty. */
  readonly about: string;
  readonly marks: Marks | null;
}

/** A level whose name and `about` are each one line, and whose name can be seen. */
export function withPlainInfo<Level extends LevelInfo>(level: Level): Level {
  const name = oneLine(level.name);
  return { ...level, name: isVisible(name) ? name : 'untitled', about: oneLine(level.about) };
}

export interface Problem {
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
}

/** A file as read. With any error nothing in it may be played, and `levels` serves only to describe it. */
export interface Reading<Level> {
  readonly levels: readonly Level[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export interface LevelSummary {
  readonly width: number;
  readonly height: number;
  /** Seconds. */
  readonly timeLimit: number | null;
  readonly counts: Readonly<Record<string, number>>;
}

/** For a format whose level may be a folder of files, or a zip of one. */
export interface FolderFormat<Level> {
  /** Whether a file of this name is part of a level. Others in the folder are passed over. */
  claims(name: string): boolean;
  /** Never throws. Each problem's message names the file that it is in. */
  read(folder: string, files: readonly SourceFile[]): Reading<Level>;
  /** Files that read back as the same level. */
  write(level: Level): SourceFile[];
}

export interface LevelFormat<Level> {
  /** How much a text looks like this format, mistakes and all: 0 for not at all, 1 for surely. */
  resemblance(text: string): number;
  /**
   * Never throws. `neighbours` names the files beside this one, for formats that link to others,
   * and `assets` are the images and recordings that came with it.
   */
  read(
    file: SourceFile,
    neighbours: readonly string[],
    assets?: readonly SourceFile[],
  ): Reading<Level>;
  /** For a format whose reading has been corrected: text that reads today as this did in 1.0.0. */
  keepFirstReading?(text: string): string;
  /** Text that reads back as the same level. */
  write(level: Level): string;
  readonly folder?: FolderFormat<Level>;
  /** The assets that a level uses, which must travel with it. */
  assetsOf?(level: Level): SourceFile[];
  /** The paths of the levels that a level names as coming before and after it. */
  linksOf?(level: Level): { readonly prev?: string; readonly next?: string };
  /** All that affects play and nothing else. The level's hash is taken over this. */
  canonical(level: Level): string;
  summarise(level: Level): LevelSummary;
}
