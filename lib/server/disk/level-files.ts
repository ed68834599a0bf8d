import path from 'node:path';
import type { Files } from '@/lib/engine/course';
import type { Problem, Reading, SourceFile } from '@/lib/engine/level';
import { checkLevelSize } from '@/lib/engine/limits';
import { isPlaylist, readPlaylist, type Playlist } from '@/lib/engine/playlist';
import { Refusal } from '@/lib/engine/refusal';
import { readParts } from './level-folder';
import { readTextFile } from './text-file';

/** A level as it lies on disk. */
export interface LevelFiles {
  /** Of a folder or a zip, the first of its files. */
  readonly file: SourceFile;
  /** Null for an ordinary level file. Its errors include each named file that cannot be read. */
  readonly playlist: Reading<Playlist> | null;
  /** The files that a playlist names, once each and in its order, or the rest of a folder's. */
  readonly named: readonly SourceFile[];
}

/** Reads a level and, if it is a playlist, those that it names. They share one size limit. */
export async function readLevelFiles(location: string): Promise<LevelFiles> {
  let total = 0;
  const checkSize = (bytes: number): void => checkLevelSize((total += bytes));
  const read = async (from: string): Promise<[SourceFile, ...SourceFile[]]> =>
    (await readParts(from, checkSize)) ?? [
      { name: path.basename(from), text: await readTextFile(from, checkSize) },
    ];

  const [file, ...rest] = await read(location);
  if (!isPlaylist(file.text)) return { file, playlist: null, named: rest };

  const playlist = readPlaylist(file);
  const errors: Problem[] = [...playlist.errors];
  const named: SourceFile[] = [];
  const tried = new Set<string>();
  for (const { line, file: name } of playlist.levels[0]?.entries ?? []) {
    if (tried.has(name)) continue;
    tried.add(name);
    try {
      const level = await read(path.join(/* turbopackIgnore: true */ path.dirname(location), name));
      if (isPlaylist(level[0].text))
        throw new Refusal('malformed', 'A campaign cannot play another');
      named.push(...level);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push({ line, message: `${name}: ${error.message}` });
      if (error.code === 'too-large') break;
    }
  }
  return { file, playlist: { ...playlist, errors }, named };
}

/** A source as `readCourse` takes it and a replay carries it. A broken playlist is refused. */
export function filesOf({ file, playlist, named }: LevelFiles): Files {
  const error = playlist?.errors[0];
  if (error) throw new Refusal('malformed', `${file.name}:${error.line}: ${error.message}`);
  return Object.fromEntries([file, ...named].map(({ name, text }) => [name, text]));
}
