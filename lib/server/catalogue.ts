/** The shipped levels. Static pages call this during the build, so it never opens the database. */

import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { CAMPAIGN_ID, type Catalogue, type Listing } from '@/lib/engine/catalogue';
import { readCourse, type Course, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { quote, Refusal } from '@/lib/engine/refusal';
import { loadGame } from '@/lib/games';
import { filesOf, readLevelSource } from './level-source';
import { packageRoot } from './settings';

export interface ShippedCourse {
  readonly game: Game;
  readonly course: Course;
  readonly files: Files;
  readonly listing: Listing;
}

const LEVEL_FILE = new RegExp(`^(\\d\\d-[a-z0-9-]+|${CAMPAIGN_ID})\\.txt$`);

// Both are keyed by path, and hold only what was read without fault.
const folders = new Map<string, readonly string[]>();
const courses = new Map<string, ShippedCourse>();

export function levelsFolder(gameId: string): string {
  return path.join(/* turbopackIgnore: true */ packageRoot(), 'public', 'levels', gameId);
}

/** In playing order. Digits sort before letters, which puts the campaign last. */
async function levelIds(game: Game): Promise<readonly string[]> {
  const folder = levelsFolder(game.about.id);
  const ids =
    folders.get(folder) ??
    (await readdir(folder)).flatMap((name) => LEVEL_FILE.exec(name)?.[1] ?? []).sort();
  folders.set(folder, ids);
  return ids;
}

async function readShipped(game: Game, id: string, location: string): Promise<ShippedCourse> {
  const source = await readLevelSource(location);
  const files = filesOf(source);
  const course = readCourse(game, files);
  const { name, about, marks, hash } = course;
  const names = [source.file.name, ...source.named.map((file) => file.name)] as const;
  const listing = { id, name, about, marks, hash, terms: game.terms(course), files: names };
  return { game, course, files, listing };
}

/** One shipped level, ready to play. An unknown game or level is refused as `unknown`. */
export async function shippedCourse(gameId: string, levelId: string): Promise<ShippedCourse> {
  const game = await loadGame(gameId);
  if (!(await levelIds(game)).includes(levelId)) {
    throw new Refusal('unknown', `${game.about.title} has no level ${quote(levelId)}`);
  }
  const location = path.join(/* turbopackIgnore: true */ levelsFolder(gameId), `${levelId}.txt`);
  const shipped = courses.get(location) ?? (await readShipped(game, levelId, location));
  courses.set(location, shipped);
  return shipped;
}

export async function catalogue(gameId: string): Promise<Catalogue> {
  const game = await loadGame(gameId);
  const ids = await levelIds(game);
  const shipped = await Promise.all(ids.map((id) => shippedCourse(gameId, id)));
  return { about: game.about, rules: game.rules, levels: shipped.map(({ listing }) => listing) };
}
