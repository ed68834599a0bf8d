import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { partWith, type BundlePart } from '@/lib/api/bundles';
import type { Files } from '@/lib/engine/course';
import { levelsFolder } from './shipped';

/** The texts of one part of a game's shipped files, by their paths within its folder. */
export async function readBundle(game: string, part: BundlePart): Promise<Files> {
  const folder = levelsFolder(game);
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  const files: Record<string, string> = {};
  for (const entry of found.filter((each) => each.isFile() && partWith(each.name) === part)) {
    const file = path.join(/* turbopackIgnore: true */ entry.parentPath, entry.name);
    files[path.relative(folder, file).replaceAll(path.sep, '/')] = await readFile(file, 'utf8');
  }
  return files;
}
