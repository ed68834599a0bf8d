/** A game offers every rules version that was ever released. A course says which one it is played under. */

import type { Course } from './course';
import type { Game } from './game';
import { Refusal } from './refusal';

export const FIRST_RULES = 1;

/** A rules version after the first. */
export interface RulesChange<Level> {
  readonly version: number;
  /** Whether any run of a level could go differently from the version before. */
  affects(level: Level): boolean;
}

/** The versions that play some levels differently from each other, oldest first. */
export function rulesVersionsOf<Level>(
  changes: readonly RulesChange<Level>[],
  levels: readonly Level[],
): number[] {
  const distinct = [...new Set(levels)];
  const felt = changes.filter((change) => distinct.some((level) => change.affects(level)));
  return [FIRST_RULES, ...felt.map(({ version }) => version)];
}

export const newestRulesOf = ({ rulesChanges }: Game): number =>
  rulesChanges.at(-1)?.version ?? FIRST_RULES;

export const hasNewerRules = ({ rules, rulesVersions }: Course): boolean =>
  rulesVersions.some((version) => version > rules);

export function checkRules({ about, rulesChanges }: Game, rules: number): void {
  if (rules === FIRST_RULES || rulesChanges.some(({ version }) => version === rules)) return;
  throw new Refusal('version', `${about.title} has no rules version ${rules}`);
}

/**
 * A course under one of its game's rules versions, or as it is if none is given. A version that does
 * not affect the course counts as the one before, so that runs of the two share a board.
 */
export function underRules<Level>(
  game: Game,
  course: Course<Level>,
  rules?: number,
): Course<Level> {
  if (rules === undefined) return course;
  checkRules(game, rules);
  return { ...course, rules: Math.max(...course.rulesVersions.filter((each) => each <= rules)) };
}
