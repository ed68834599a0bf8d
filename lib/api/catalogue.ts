import type { Course, Files } from '@/lib/engine/course';
import type { About, Game, Terms } from '@/lib/engine/game';
import type { LevelInfo, Problem } from '@/lib/engine/level';

export const CAMPAIGN_ID = 'campaign';
/** The id of any level that only the browser has. It has no hosted board. */
export const CUSTOM_ID = 'custom';
/** Begins the id of a level from the host's own folder. */
export const HOST_PREFIX = 'h-';
/** Begins the id of a level that a player has published. */
export const COMMUNITY_PREFIX = 'c-';

/** Whether an id names a level that the server keeps, and that is not shipped. */
export const isGuestLevel = (id: string): boolean =>
  id.startsWith(HOST_PREFIX) || id.startsWith(COMMUNITY_PREFIX);

/** A level as it travels and is stored. */
export interface LevelText {
  readonly files: Files;
  /** Its place in a file of several, from 1. */
  readonly index?: number;
}

/** A level, as menus and boards know it without reading its files. */
export interface Listing extends LevelInfo {
  readonly id: string;
  readonly hash: string;
  readonly terms: Terms;
  /** The level's own files, then those that a campaign names. Shipped ones are in `/levels/<game>/`. */
  readonly files: readonly [string, ...string[]];
}

/** A game's shipped levels, in order, with the campaign last. Plain data, made on the server. */
export interface Catalogue {
  readonly about: About;
  readonly rules: number;
  readonly levels: readonly Listing[];
}

/** The name of a shipped level's stored winning replay, which lies beside it. */
export function solutionFile(level: string): string {
  return `${level}.replay.json`;
}

export function listingOf(
  game: Game,
  id: string,
  course: Course,
  files: Listing['files'],
): Listing {
  const { name, about, marks, hash } = course;
  return { id, name, about, marks, hash, terms: game.terms(course), files };
}

export interface BrokenFile extends Problem {
  readonly file: string;
}

/** What the host's own folder holds for one game. */
export interface HostLevelList {
  readonly levels: readonly Listing[];
  readonly broken: readonly BrokenFile[];
}
