import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { assetsIn, mediumOf } from './assets';
import type { Game } from './game';
import { withPlainInfo, type LevelFormat, type LevelInfo, type Reading } from './level';
import { checkLevelSize } from './limits';
import { isPlaylist, readPlaylist } from './playlist';
import { quote, Refusal } from './refusal';
import { rulesVersionsOf } from './versions';
import { oneLine } from './text/plain';

/** A level of a course, with the hash of all in it that affects play. */
export interface CourseLevel<Level> {
  readonly level: Level;
  readonly hash: string;
}

/** What one run plays: a single level, or a campaign's levels in order. */
export interface Course<Level = LevelInfo> extends LevelInfo {
  readonly levels: readonly [CourseLevel<Level>, ...CourseLevel<Level>[]];
  readonly campaign: boolean;
  readonly hash: string;
  /** The rules version that it is played under: the newest, unless `underRules` chose another. */
  readonly rules: number;
  /** The versions that play it differently from each other, oldest first. */
  readonly rulesVersions: readonly number[];
}

/**
 * Level files by name: one level, or a playlist with the levels that it names. The files of a level
 * that is a folder are named `<folder>/<file>`; on their own they may leave the folder out.
 * Any assets lie among them.
 */
export type Files = Readonly<Record<string, string>>;

/** A level as it travels and is stored. */
export interface LevelText {
  readonly files: Files;
  /** Its place in a file of several, from 1. */
  readonly index?: number;
}

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The seed that boards rank, so that everyone faces the same level and ghosts line up. */
export function rankedSeed({ hash }: { readonly hash: string }): number {
  return Number.parseInt(hash.slice(0, 8), 16);
}

/** A level's own seed. Under the ranked seed, it draws the same random numbers alone as in its campaign. */
export function levelSeed<Level>(
  course: Course<Level>,
  hashed: CourseLevel<Level>,
  seed: number,
): number {
  return (seed ^ rankedSeed(course) ^ rankedSeed(hashed)) >>> 0;
}

function whole<Item>(name: string, { levels, errors }: Reading<Item>): readonly Item[] {
  const [error] = errors;
  if (error) throw new Refusal('malformed', `${oneLine(name)}:${error.line}: ${error.message}`);
  return levels;
}

/** What a file's level is called among `Files`: its folder, if it is in one. */
export const entryOf = (name: string): string => name.split('/')[0] ?? name;

/** What a folder is called when its files do not say. */
const UNNAMED = 'untitled';

function readFileOrFolder<Level>(
  format: LevelFormat<Level>,
  files: Files,
  entry: string,
  neighbours: readonly string[],
): Reading<Level> {
  const text = Object.hasOwn(files, entry) ? files[entry] : undefined;
  if (text !== undefined) return format.read({ name: entry, text }, neighbours, assetsIn(files));
  const parts = Object.entries(files)
    .filter(([name]) => entryOf(name) === entry)
    .map(([name, part]) => ({ name: name.slice(name.lastIndexOf('/') + 1), text: part }));
  if (parts.length === 0) throw new Refusal('malformed', `The file ${quote(entry)} is missing`);
  if (!format.folder)
    throw new Refusal(
      'malformed',
      `A level of this game is a file, and ${quote(entry)} is a folder`,
    );
  return format.folder.read(entry, parts);
}

/** Reads the file or the folder of some name. `neighbours` names what lies beside it. */
export function readEntry<Level extends LevelInfo>(
  format: LevelFormat<Level>,
  files: Files,
  entry: string,
  neighbours: readonly string[] = Object.keys(files),
): Reading<Level> {
  const reading = readFileOrFolder(format, files, entry, neighbours);
  return { ...reading, levels: reading.levels.map(withPlainInfo) };
}

function readLevels<Level extends LevelInfo>(
  game: Game<Level>,
  files: Files,
  name: string,
): CourseLevel<Level>[] {
  return whole(name, readEntry(game.format, files, name)).map((level) => ({
    level,
    hash: digest(`${game.about.id}\n${game.format.canonical(level)}`),
  }));
}

function newestRules<Level extends LevelInfo>(
  { rulesChanges }: Game<Level>,
  levels: readonly CourseLevel<Level>[],
): Pick<Course, 'rules' | 'rulesVersions'> {
  const rulesVersions = rulesVersionsOf(
    rulesChanges,
    levels.map(({ level }) => level),
  );
  return { rules: Math.max(...rulesVersions), rulesVersions };
}

function readCampaign<Level extends LevelInfo>(
  game: Game<Level>,
  files: Files,
  name: string,
): Course<Level> {
  const [playlist] = whole(name, readPlaylist({ name, text: files[name] ?? '' }));
  if (playlist?.game !== game.about.id) {
    throw new Refusal('malformed', `${name} is not a campaign for ${game.about.title}`);
  }
  // A file that is named many times is read once, so the work follows the size of the input.
  const names = playlist.entries.map(({ file }) => file);
  const read = new Map([...new Set(names)].map((file) => [file, readLevels(game, files, file)]));
  const [first, ...rest] = names.flatMap((file) => read.get(file) ?? []);
  if (!first) throw new Refusal('malformed', `${name} has no levels`);
  const levels = [first, ...rest] as const;
  const hash = digest(['campaign', ...levels.map((hashed) => hashed.hash)].join('\n'));
  const { name: title, about, marks } = withPlainInfo(playlist);
  const rules = newestRules(game, levels);
  return { name: title, about, marks, levels, campaign: true, hash, ...rules };
}

/** Every course in some files: a playlist's one campaign, or each level of a single file. */
export function readCourses<Level extends LevelInfo>(
  game: Game<Level>,
  files: Files,
): Course<Level>[] {
  checkLevelSize(Object.values(files).reduce((sum, text) => sum + text.length, 0));
  const names = Object.keys(files).filter((name) => !mediumOf(files[name] ?? ''));
  const playlist = names.find((name) => isPlaylist(files[name] ?? ''));
  if (playlist !== undefined) return [readCampaign(game, files, playlist)];

  const [name, other] = new Set(names.map(entryOf));
  if (other !== undefined && game.format.folder && !names.some((each) => each.includes('/'))) {
    const parts = Object.entries(files).map(
      ([part, text]) => [`${UNNAMED}/${part}`, text] as const,
    );
    return readCourses(game, Object.fromEntries(parts));
  }
  if (name === undefined || other !== undefined) {
    throw new Refusal('malformed', 'Expected one level file, or a campaign with its levels');
  }
  // A lone file may be named by a path.
  const [only = name] = names.length === 1 && !game.format.folder ? names : [];
  return readLevels(game, files, only).map((hashed) => {
    const { level, hash } = hashed;
    const { about, marks } = level;
    const rules = newestRules(game, [hashed]);
    return { name: level.name, about, marks, levels: [hashed], campaign: false, hash, ...rules };
  });
}

/** Reads files into a course, or refuses them. `index` counts from 1 in a file of several levels. */
export function readCourse<Level extends LevelInfo>(
  game: Game<Level>,
  files: Files,
  index = 1,
): Course<Level> {
  const courses = readCourses(game, files);
  const course = courses[index - 1];
  if (course) return course;
  throw new Refusal(
    'unknown',
    `${Object.keys(files)[0]} has no level ${index}, only ${courses.length}`,
  );
}
