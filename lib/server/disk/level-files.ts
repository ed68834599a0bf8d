import path from 'node:path';
import { entryOf, type Files } from '@/lib/engine/course';
import type { Problem, Reading, SourceFile } from '@/lib/engine/level';
import { checkLevelSize } from '@/lib/engine/limits';
import { isPlaylist, readPlaylist, type Playlist } from '@/lib/engine/playlist';
import { Refusal } from '@/lib/engine/refusal';
import { isZip, partTest, readArchive, readParts } from './level-folder';
import { readTextFile } from './text-file';
import { mediumOf } from '@/lib/engine/assets';
import { checkNewFiles } from '@/lib/engine/new-files';
import { unpack, unpackNamed } from '@/lib/files/archive';
import { baseOf, folderOf } from '@/lib/files/paths';
import { likeliestGame } from '@/lib/files/recognise';
import { GAME_IDS, loadGame } from '@/lib/games';

/** A level as it lies on disk. */
export interface LevelFiles {
  /** Of a folder or a zip, the first of its files. */
  readonly file: SourceFile;
  /** Null for an ordinary level file. Its errors include each named file that cannot be read. */
  readonly playlist: Reading<Playlist> | null;
  /** The files that a playlist names, once each and in its order, or the rest of a folder's. */
  readonly named: readonly SourceFile[];
  /** The images and recordings that came with it in a zip. */
  readonly assets: readonly SourceFile[];
}

type Parts = [SourceFile, ...SourceFile[]];

/** A level's files by its name, from among the files of a zip. */
function pickFrom(packed: readonly SourceFile[], entry: string): Parts {
  const [first, ...rest] = packed.filter(({ name }) => entryOf(name) === entry);
  if (first) return [first, ...rest];
  throw new Refusal('unknown', 'The archive has no such file');
}

/** The campaign file among a zip's texts, or else its one level. Undefined if it holds a level's folder. */
async function mainFileOf(texts: readonly SourceFile[]): Promise<SourceFile | undefined> {
  const playlist = texts.find(({ text }) => isPlaylist(text));
  const isPart = await partTest();
  if (playlist || texts.some(({ name }) => isPart(baseOf(name)))) return playlist;
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const levels = texts.filter(({ text }) => likeliestGame(games, [text]));
  if (levels.length <= 1) return levels[0];
  const held = `The archive holds ${levels.length} levels and no campaign file`;
  throw new Refusal('malformed', `${held}. Unpack it, and name a level or their folder`);
}

/** A zip as the editor exports one: a campaign or one level, with assets. Null for any other zip. */
async function readPack(location: string): Promise<LevelFiles | null> {
  const bytes = await readArchive(location, checkLevelSize);
  const packed = await unpack(bytes).catch(async (error: unknown) => {
    // A level's folder is read by its own files alone, whatever else is beside them.
    if ((await unpackNamed(bytes, await partTest())).length === 0) throw error;
    return [];
  });
  const main = await mainFileOf(packed.filter(({ text }) => !mediumOf(text)));
  if (!main) return null;
  const home = folderOf(main.name);
  const near = packed.flatMap(({ name, text }) =>
    name.startsWith(home) ? { name: name.slice(home.length), text } : [],
  );
  const file = { ...main, name: baseOf(main.name) };
  const source = await gather([file], async (name) => pickFrom(near, name));
  return { ...source, assets: near.filter(({ text }) => mediumOf(text)) };
}

/** Reads a level and, if it is a playlist, those that it names. They share one size limit. */
export async function readLevelFiles(location: string): Promise<LevelFiles> {
  let total = 0;
  const checkSize = (bytes: number): void => checkLevelSize((total += bytes));
  const read = async (from: string): Promise<Parts> =>
    (await readParts(from, checkSize)) ?? [
      { name: path.basename(from), text: await readTextFile(from, checkSize) },
    ];
  const readBeside = (name: string): Promise<Parts> =>
    read(path.join(/* turbopackIgnore: true */ path.dirname(location), name));

  const pack = (await isZip(location)) && (await readPack(location));
  return pack || gather(await read(location), readBeside);
}

async function gather(
  [file, ...rest]: Parts,
  readNamed: (name: string) => Promise<Parts>,
): Promise<LevelFiles> {
  checkNewFiles([file, ...rest]);
  if (!isPlaylist(file.text)) return { file, playlist: null, named: rest, assets: [] };

  const playlist = readPlaylist(file);
  const errors: Problem[] = [...playlist.errors];
  const named: SourceFile[] = [];
  const tried = new Set<string>();
  for (const { line, file: name } of playlist.levels[0]?.entries ?? []) {
    if (tried.has(name)) continue;
    tried.add(name);
    try {
      const level = await readNamed(name);
      checkNewFiles(level);
      if (isPlaylist(level[0].text))
        throw new Refusal('malformed', 'A campaign cannot play another');
      named.push(...level);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push({ line, message: `${name}: ${error.message}` });
      if (error.code === 'too-large') break;
    }
  }
  return { file, playlist: { ...playlist, errors }, named, assets: [] };
}

/** A source as `readCourse` takes it and a replay carries it. A broken playlist is refused. */
export function filesOf({ file, playlist, named, assets }: LevelFiles): Files {
  const error = playlist?.errors[0];
  if (error) throw new Refusal('malformed', `${file.name}:${error.line}: ${error.message}`);
  return Object.fromEntries([file, ...named, ...assets].map(({ name, text }) => [name, text]));
}
