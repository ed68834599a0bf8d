/** What the editors share of how a pack is written: its levels' file names, and its campaign. */

import type { LevelInfo, SourceFile } from '@/lib/engine/level';
import { PLAYLIST_FILE, writePlaylist } from '@/lib/engine/pack';
import { readPlaylist } from '@/lib/engine/playlist';
import { titleOf, UNTITLED_PACK, type Finding } from './adapter';
import { fileStem } from './saving';

/** The name of each level's file or folder. Several are numbered in order. */
export const entriesOf = (levels: readonly LevelInfo[], ending: string): string[] =>
  levels.map((level, place) => {
    const number = levels.length > 1 ? `${String(place + 1).padStart(2, '0')}-` : '';
    return number + fileStem(titleOf(level)) + ending;
  });

export const playlistFor = (
  game: string,
  pack: LevelInfo,
  entries: readonly string[],
): SourceFile => ({
  name: PLAYLIST_FILE,
  text: writePlaylist(game, { ...pack, name: titleOf(pack, UNTITLED_PACK) }, entries),
});

export const inspectPlaylist = (playlist: SourceFile): Finding<never>[] =>
  readPlaylist(playlist).errors.map(({ message }) => ({
    severity: 'error',
    message: `The pack: ${message}`,
  }));
