/** The shipped levels. Static pages call this during the build, so it never opens the database. */

import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import {
  AUTHOR_MARKS_FILE,
  CAMPAIGN_ID,
  EARLIER_FOLDER,
  FIRST_MARKS_FILE,
  groupOf,
  listingOf,
  versionsOf,
  type Catalogue,
  type Listing,
} from '@/lib/api/catalogue';
import { readCourse, type Course, type Files, type LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { Marks } from '@/lib/engine/level';
import { loadGame } from '@/lib/games';
import { filesOf, readLevelFiles } from '../disk/level-files';
import { namesIn } from '../disk/level-folder';
import { packageRoot } from '../settings';
import { noSuchLevel, type ServerLevelSource } from './source';
import type { Figures } from '@/lib/engine/ranking';

export interface ShippedCourse {
  readonly game: Game;
  readonly course: Course;
  readonly files: Files;
  readonly listing: Listing;
  /** The texts that it had in earlier releases, by hash. */
  readonly earlierTexts: ReadonlyMap<string, LevelText>;
}

const LEVEL_FILE = new RegExp(
  `^((?:\\d\\d|${CAMPAIGN_ID})-[a-z0-9-]+|${CAMPAIGN_ID})(?:\\.(?:txt|xml))?$`,
);

// Both are keyed by path, and hold only what was read without fault.
const folders = new Map<string, ReadonlyMap<string, string>>();
const courses = new Map<string, ShippedCourse>();

export function levelsFolder(gameId: string): string {
  return path.join(/* turbopackIgnore: true */ packageRoot(), 'public', 'levels', gameId);
}

/** File or folder names by level id, in playing order. Digits sort before letters, so campaigns are last. */
async function levelFiles(game: Game): Promise<ReadonlyMap<string, string>> {
  const folder = levelsFolder(game.about.id);
  const known = folders.get(folder);
  if (known) return known;
  const found = (await readdir(folder)).flatMap((name) => {
    const id = LEVEL_FILE.exec(name)?.[1];
    return id ? [[id, name] as const] : [];
  });
  const files = new Map(found.sort(([a], [b]) => (a < b ? -1 : 1)));
  folders.set(folder, files);
  return files;
}

async function readEarlierTexts(game: Game, id: string): Promise<LevelText[]> {
  const folder = path.join(/* turbopackIgnore: true */ levelsFolder(game.about.id), EARLIER_FOLDER);
  const names = (await namesIn(folder)).filter((name) => name.startsWith(`${id}.`));
  const texts = names.map((name) =>
    readFile(path.join(/* turbopackIgnore: true */ folder, name), 'utf8'),
  );
  return (await Promise.all(texts)).map((json) => JSON.parse(json) as LevelText);
}

/** A level's entry in one of its game's JSON tables, if there is one. */
async function lookUp<Entry>(game: Game, table: string, id: string): Promise<Entry | undefined> {
  const file = path.join(/* turbopackIgnore: true */ levelsFolder(game.about.id), table);
  if (!existsSync(file)) return undefined;
  return (JSON.parse(await readFile(file, 'utf8')) as Record<string, Entry>)[id];
}

async function readShipped(game: Game, id: string, location: string): Promise<ShippedCourse> {
  const files = filesOf(await readLevelFiles(location));
  const course = readCourse(game, files);
  const today = listingOf(game, id, course, files);

  const earlier = [...today.earlier];
  const earlierTexts = new Map<string, LevelText>();
  for (const text of await readEarlierTexts(game, id)) {
    const old = readCourse(game, text.files, text.index);
    earlier.push(...versionsOf(old));
    earlierTexts.set(old.hash, text);
  }
  const shipped = {
    group: groupOf(game.about, id),
    authorMark: await lookUp<Figures>(game, AUTHOR_MARKS_FILE, id),
    firstMarks: await lookUp<Marks>(game, FIRST_MARKS_FILE, id),
  };
  return { game, course, files, listing: { ...today, earlier, ...shipped }, earlierTexts };
}

/** One shipped level, ready to play. An unknown game or level is refused as `unknown`. */
export async function shippedCourse(gameId: string, levelId: string): Promise<ShippedCourse> {
  const game = await loadGame(gameId);
  const name = (await levelFiles(game)).get(levelId);
  if (name === undefined) throw noSuchLevel({ game, id: levelId });
  const location = path.join(/* turbopackIgnore: true */ levelsFolder(gameId), name);
  const shipped = courses.get(location) ?? (await readShipped(game, levelId, location));
  courses.set(location, shipped);
  return shipped;
}

export async function catalogue(gameId: string): Promise<Catalogue> {
  const game = await loadGame(gameId);
  const ids = [...(await levelFiles(game)).keys()];
  const shipped = await Promise.all(ids.map((id) => shippedCourse(gameId, id)));
  return { about: game.about, levels: shipped.map(({ listing }) => listing) };
}

export const shippedSource: ServerLevelSource = {
  listing: async ({ game, id }) => (await shippedCourse(game.about.id, id)).listing,
  async text({ game, id }, hash = '') {
    const { files, earlierTexts } = await shippedCourse(game.about.id, id);
    return earlierTexts.get(hash) ?? { files };
  },
};
