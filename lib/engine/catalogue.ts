import type { About, Terms } from './game';
import type { LevelInfo } from './level';

export const CAMPAIGN_ID = 'campaign';

/** A shipped level, as menus and boards know it without reading its files. */
export interface Listing extends LevelInfo {
  readonly id: string;
  readonly hash: string;
  readonly terms: Terms;
  /** File names in `/levels/<game>/`: the level's own, then those that a campaign names. */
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
