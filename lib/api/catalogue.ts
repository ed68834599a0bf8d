import type { Course, Files } from '@/lib/engine/course';
import type { About, Game, Terms } from '@/lib/engine/game';
import type { LevelInfo, Marks, Problem } from '@/lib/engine/level';
import type { Figures } from '../engine/ranking';

/** Every game has this campaign. Any others are `campaign-<slug>`. */
export const CAMPAIGN_ID = 'campaign';

export const isCampaignId = (id: string): boolean => id.startsWith(CAMPAIGN_ID);

/** A level's text and a rules version. Each such pair has a board of its own. */
export interface LevelVersion extends Pick<LevelInfo, 'marks'> {
  readonly hash: string;
  readonly rules: number;
}

/** A level, as menus and boards know it without reading its files. */
export interface Listing extends LevelInfo, LevelVersion {
  readonly id: string;
  readonly terms: Terms;
  /** The level's own files, then those that a campaign names. Shipped ones are in `/levels/<game>/`. */
  readonly files: readonly [string, ...string[]];
  /** Its versions under older rules or with an older text, newest first. */
  readonly earlier: readonly LevelVersion[];
  /** The name of a shipped level's world or chapter. */
  readonly group?: string;
  /** The ids of the badges that it offers, if it offers any. */
  readonly badges?: readonly string[];
  /** The marks that a shipped level had in 1.0.0, if they have changed. */
  readonly firstMarks?: Marks;
  /** The result of a shipped or generated level's solution, which is the mark above gold. */
  readonly authorMark?: Figures;
  /** Set while a generated level's solution and replays are secret. ISO 8601. */
  readonly sealedUntil?: string;
  /** Set on a published level that only its link leads to: its author's choice, or a copy. */
  readonly unlisted?: boolean;
}

/** A game's shipped levels, in order, with the campaigns last. Plain data, made on the server. */
export interface Catalogue {
  readonly about: About;
  readonly levels: readonly Listing[];
}

/** The name of a shipped level's stored winning replay, which lies beside it. */
export function solutionFile(level: string): string {
  return `${level}.replay.json`;
}

/** Among a game's level files: the result of each stored solution, by level id. */
export const AUTHOR_MARKS_FILE = 'author-marks.json';

export const CAMPAIGN_GROUP = 'Campaign';

/** A shipped level's world or chapter, by the number that its id begins with. */
export function groupOf({ groups }: About, id: string): string {
  return groups.findLast(({ from }) => from <= Number.parseInt(id, 10))?.name ?? CAMPAIGN_GROUP;
}

/** Where a shipped level's older text lies among its game's files, as a `LevelText` in JSON. */
export const EARLIER_FOLDER = 'earlier';

/** Among a game's level files: each changed level's marks in 1.0.0, by level id. */
export const FIRST_MARKS_FILE = 'first-marks.json';

export function earlierTextFile(level: string, hash: string): string {
  return `${EARLIER_FOLDER}/${level}.${hash.slice(0, 8)}.json`;
}

/** A course's version, and then those of the same text under older rules. */
export function versionsOf({ hash, marks, rules, rulesVersions }: Course): LevelVersion[] {
  const upToNow = rulesVersions.filter((each) => each <= rules).reverse();
  return upToNow.map((each) => ({ hash, rules: each, marks }));
}

export function listingOf(game: Game, id: string, course: Course, files: Files): Listing {
  const { name, about, marks, hash, rules } = course;
  const [first = id, ...others] = Object.keys(files);
  const earlier = versionsOf(course).slice(1);
  const terms = game.terms(course);
  const badges = game.badges?.offeredBy(course);
  const listing: Listing = {
    id,
    name,
    about,
    marks,
    hash,
    rules,
    terms,
    files: [first, ...others],
    earlier,
  };
  return badges?.length ? { ...listing, badges } : listing;
}

/** A level as it is today, and then as it was in each earlier version. */
export const listingsByVersion = (level: Listing): Listing[] => [
  level,
  ...level.earlier.map((version) => ({ ...level, ...version, earlier: [], authorMark: undefined })),
];

export const isSameVersion = (
  a: Omit<LevelVersion, 'marks'>,
  b: Omit<LevelVersion, 'marks'>,
): boolean => a.hash === b.hash && a.rules === b.rules;

export interface BrokenFile extends Problem {
  readonly file: string;
}

/** What the host's own folder holds for one game. */
export interface HostLevelList {
  readonly levels: readonly Listing[];
  readonly broken: readonly BrokenFile[];
}
