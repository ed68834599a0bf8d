/** A pack is what is saved and shared: one level, or a campaign with its levels, and any assets. */

import { assetsIn } from './assets';
import { entryOf, readCourses, type Course, type Files, type LevelText } from './course';
import type { Game } from './game';
import type { LevelInfo, SourceFile } from './level';
import { isPlaylist, readPlaylist } from './playlist';
import { writeFields, writeInfo } from './text/header';

export const PLAYLIST_FILE = 'campaign.txt';

export const filesOf = (list: readonly SourceFile[]): Files =>
  Object.fromEntries(list.map(({ name, text }) => [name, text]));

export const listOf = (files: Files): SourceFile[] =>
  Object.entries(files).map(([name, text]) => ({ name, text }));

export function writePlaylist(game: string, info: LevelInfo, entries: readonly string[]): string {
  const plays = entries.flatMap((play) => writeFields({ play }));
  return [...writeFields({ game }), ...writeInfo(info), '', ...plays, ''].join('\n');
}

export interface PackedLevel {
  readonly course: Course;
  readonly text: LevelText;
}

/** Each level of a pack as it is played alone, in the campaign's order. */
export function levelsIn(game: Game, files: Files): PackedLevel[] {
  const alone = (own: Files): PackedLevel[] =>
    readCourses(game, own).map((course, place) => ({
      course,
      text: { files: own, index: place + 1 },
    }));
  const all = listOf(files);
  const playlist = all.find(({ text }) => isPlaylist(text));
  if (!playlist) return alone(files);

  const names = readPlaylist(playlist).levels[0]?.entries.map(({ file }) => file) ?? [];
  const assets = assetsIn(files);
  const read = new Map(
    [...new Set(names)].map((entry) => {
      const own = all.filter(({ name }) => entryOf(name) === entry);
      return [entry, alone(filesOf([...own, ...assets]))];
    }),
  );
  return names.flatMap((entry) => read.get(entry) ?? []);
}
