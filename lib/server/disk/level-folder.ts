/** Levels that are a folder of files, or a zip of one. */

import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { unpackNamed } from '@/lib/files/archive';
import type { SourceFile } from '@/lib/engine/level';
import { Refusal } from '@/lib/engine/refusal';
import { GAME_IDS, loadGame } from '@/lib/games';
import { readBytes, readTextFile } from './text-file';
import { isArchive } from '@/lib/files/unzip';

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

export async function isFolder(location: string): Promise<boolean> {
  return (await stat(location).catch(() => null))?.isDirectory() ?? false;
}

/** In the order that a person would count them. A folder that cannot be listed counts as empty. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).sort(BY_NUMBER.compare);
}

/** A test of whether any game would take a file of some name as part of a level. */
export async function partTest(): Promise<(name: string) => boolean> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  return (name) => games.some(({ format }) => format.folder?.claims(name));
}

async function readFolder(
  folder: string,
  checkSize: (bytes: number) => void,
): Promise<SourceFile[]> {
  const parts: SourceFile[] = [];
  for (const name of (await namesIn(folder)).filter(await partTest())) {
    try {
      parts.push({
        name,
        text: await readTextFile(path.join(/* turbopackIgnore: true */ folder, name), checkSize),
      });
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, `${name}: ${error.message}`) : error;
    }
  }
  return parts;
}

export async function readArchive(
  file: string,
  checkSize: (bytes: number) => void,
): Promise<Uint8Array> {
  const bytes = await readBytes(file, checkSize);
  if (isArchive(bytes)) return bytes;
  throw new Refusal('malformed', 'The file is not a zip archive');
}

export const isZip = async (location: string): Promise<boolean> =>
  /\.zip$/i.test(location) && !(await isFolder(location));

async function readZippedFolder(
  file: string,
  checkSize: (bytes: number) => void,
): Promise<SourceFile[]> {
  const bytes = await readArchive(file, checkSize);
  const parts = await unpackNamed(bytes, await partTest());
  // What it unpacks to counts in its place.
  checkSize(parts.reduce((sum, { text }) => sum + text.length, -bytes.length));
  return parts.sort((a, b) => BY_NUMBER.compare(a.name, b.name));
}

/**
 * The files of a folder or a zip, each named `<folder>/<file>`, or null if the location is neither.
 * `checkSize` sees the size of each before it is read.
 */
export async function readParts(
  location: string,
  checkSize: (bytes: number) => void,
): Promise<[SourceFile, ...SourceFile[]] | null> {
  const isPacked = !(await isFolder(location));
  if (isPacked && !/\.zip$/i.test(location)) return null;
  const folder = path.basename(path.resolve(/* turbopackIgnore: true */ location));
  const parts = await (isPacked ? readZippedFolder : readFolder)(location, checkSize);
  const [first, ...rest] = parts.map(({ name, text }) => ({ name: `${folder}/${name}`, text }));
  if (first) return [first, ...rest];
  const kind = isPacked ? 'an archive' : 'a folder';
  throw new Refusal('malformed', `This is ${kind}, and its files do not make one level`);
}
