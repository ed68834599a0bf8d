/** The host's own levels: every level in the folder that `--levels` names. */

import { stat } from 'node:fs/promises';
import path from 'node:path';
import { listingOf, type BrokenFile, type HostLevelList, type Listing } from '@/lib/api/catalogue';
import { ID_PREFIXES } from '@/lib/api/level-source';
import { readCourses, type LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { isPlaylist } from '@/lib/engine/playlist';
import { Refusal } from '@/lib/engine/refusal';
import { loadGame } from '@/lib/games';
import { inspect, type Inspection } from '../disk/inspect';
import { filesOf, readLevelFiles } from '../disk/level-files';
import { namesIn } from '../disk/level-folder';
import { hostLevelsFolder } from '../settings';
import { noSuchLevel, type LevelAddress, type ServerLevelSource } from './source';
import { oneLine } from '@/lib/engine/text/plain';

const ID_DIGITS = 16;

interface HostLevel extends LevelText {
  readonly game: Game;
  readonly listing: Listing;
}

interface Contents {
  readonly courses: HostLevel[];
  /** `game` is null for a file that is like no game's, which every game lists. */
  readonly broken: (BrokenFile & { readonly game: string | null })[];
}

async function coursesIn(location: string, gameId: string): Promise<HostLevel[]> {
  const game = await loadGame(gameId);
  const source = await readLevelFiles(location);
  const files = filesOf(source);
  const courses = readCourses(game, files);
  const several = courses.length > 1 && !isPlaylist(source.file.text);
  return courses.map((course, place) => {
    const id = ID_PREFIXES.host + course.hash.slice(0, ID_DIGITS);
    const listing = listingOf(game, id, course, { [source.file.name]: source.file.text });
    return { game, files, listing, index: several ? place + 1 : undefined };
  });
}

async function addFile(
  contents: Contents,
  { path: location, game, errors }: Inspection,
): Promise<void> {
  const file = oneLine(path.basename(location));
  const [error] = errors;
  if (error || !game) {
    contents.broken.push({
      game,
      file,
      line: error?.line ?? 1,
      message: oneLine(error?.message ?? ''),
    });
    return;
  }
  try {
    const known = new Set(contents.courses.map(({ listing }) => listing.id));
    for (const each of await coursesIn(location, game)) {
      if (!known.has(each.listing.id)) contents.courses.push(each);
      known.add(each.listing.id);
    }
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    contents.broken.push({ game, file, line: 1, message: refusal.message });
  }
}

async function readFolder(folder: string): Promise<Contents> {
  const contents: Contents = { courses: [], broken: [] };
  for (const found of await inspect(folder))
    if (found.path !== folder || found.game) await addFile(contents, found);
  return contents;
}

/** Changes when any file of the folder does, or of a folder `depth` below it. */
async function signatureOf(folder: string, depth = 1): Promise<string> {
  const stamps = (await namesIn(folder)).map(async (name) => {
    const location = path.join(/* turbopackIgnore: true */ folder, name);
    const stats = await stat(location).catch(() => null);
    const inner = depth > 0 && stats?.isDirectory() && (await signatureOf(location, depth - 1));
    return [name, stats?.size, stats?.mtimeMs, inner];
  });
  return JSON.stringify([folder, await Promise.all(stamps)]);
}

let latest: { signature: string; contents: Promise<Contents> } | undefined;

/** The folder is read again only when it has changed, so a new file needs no restart. */
async function contents(): Promise<Contents> {
  const folder = hostLevelsFolder();
  if (!folder) return { courses: [], broken: [] };
  const signature = await signatureOf(folder);
  if (latest?.signature !== signature) latest = { signature, contents: readFolder(folder) };
  return latest.contents;
}

export async function hostLevels(gameId: string): Promise<HostLevelList> {
  const game = await loadGame(gameId);
  const { courses, broken } = await contents();
  return {
    levels: courses.flatMap((each) => (each.game.about.id === game.about.id ? each.listing : [])),
    broken: broken
      .filter((each) => (each.game ?? gameId) === gameId)
      .map(({ file, line, message }) => ({ file, line, message })),
  };
}

async function find(address: LevelAddress): Promise<HostLevel> {
  const found = (await contents()).courses.find(
    ({ game, listing }) => game.about.id === address.game.about.id && listing.id === address.id,
  );
  if (!found) throw noSuchLevel(address);
  return found;
}

export const hostSource: ServerLevelSource = {
  listing: async (address) => (await find(address)).listing,
  async text(address) {
    const { files, index } = await find(address);
    return { files, index };
  },
};
