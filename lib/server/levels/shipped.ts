/** The shipped levels. Static pages call this during the build, so it never opens the database. */

import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { CAMPAIGN_ID, listingOf, type Catalogue, type Listing } from '@/lib/api/catalogue';
import { readCourse, type Course, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { quote, Refusal } from '@/lib/engine/refusal';
import { loadGame } from '@/lib/games';
import { filesOf, readLevelFiles } from '../disk/level-files';
import { packageRoot } from '../settings';

export interface ShippedCourse {
  readonly game: Game;
  readonly course: Course;
  readonly files: Files;
  readonly listing: Listing;
}

const LEVEL_FILE = new RegExp(`^(\\d\\d-[a-z0-9-]+|${CAMPAIGN_ID})(?:\\.(?:txt|xml))?$`);

// Both are keyed by path, and hold only what was read without fault.
const folders = new Map<string, ReadonlyMap<string, string>>();
const courses = new Map<string, ShippedCourse>();

export function levelsFolder(gameId: string): string {
  return path.join(/* turbopackIgnore: true */ packageRoot(), 'public', 'levels', gameId);
}

/** File or folder names by level id, in playing order. Digits sort before letters, so the campaign is last. */
async function levelFiles(game: Game): Promise<ReadonlyMap<string, string>> {
  const folder = levelsFolder(game.about.id);
  const known = folders.get(folder);
  if (known) return known;
  const files = new Map<string, string>();
  for (const name of (await readdir(folder)).sort()) {
    const id = LEVEL_FILE.exec(name)?.[1];
    if (id) files.set(id, name);
  }
  folders.set(folder, files);
  return files;
}

async function readShipped(game: Game, id: string, location: string): Promise<ShippedCourse> {
  const source = await readLevelFiles(location);
  const files = filesOf(source);
  const course = readCourse(game, files);

  const names = [source.file.name, ...source.named.map((file) => file.name)] as const;
  const listing = listingOf(game, id, course, names);
  return { game, course, files, listing };
}

/** One shipped level, ready to play. An unknown game or level is refused as `unknown`. */
export async function shippedCourse(gameId: string, levelId: string): Promise<ShippedCourse> {
  const game = await loadGame(gameId);
  const name = (await levelFiles(game)).get(levelId);
  if (name === undefined) {
    throw new Refusal('unknown', `${game.about.title} has no level ${quote(levelId)}`);
  }
  const location = path.join(/* turbopackIgnore: true */ levelsFolder(gameId), name);
  const shipped = courses.get(location) ?? (await readShipped(game, levelId, location));
  courses.set(location, shipped);
  return shipped;
}

export async function catalogue(gameId: string): Promise<Catalogue> {
  const game = await loadGame(gameId);
  const ids = [...(await levelFiles(game)).keys()];
  const shipped = await Promise.all(ids.map((id) => shippedCourse(gameId, id)));
  return { about: game.about, rules: game.rules, levels: shipped.map(({ listing }) => listing) };
}
