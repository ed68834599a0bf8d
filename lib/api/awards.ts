/** The four marks of a level: three medals, and above gold the author's own result. */

import { formatMeasure, formatTime } from '@/lib/engine/display';
import {
  compareRuns,
  markValue,
  medalFor,
  medalMeasureOf,
  MEDALS,
  type Figures,
} from '@/lib/engine/ranking';
import type { Listing } from './catalogue';

/** Best first. */
export const AWARDS = ['author', ...MEDALS] as const;
export type Award = (typeof AWARDS)[number];

type Marked = Pick<Listing, 'terms' | 'marks' | 'authorMark'>;

export function awardFor({ terms, marks, authorMark }: Marked, run: Figures): Award | null {
  const measure = medalMeasureOf(terms);
  if (authorMark && compareRuns(measure, run, authorMark) <= 0) return 'author';
  return medalFor(measure, marks, run);
}

/** What a run is stored with, so that a later change of marks takes nothing from it. */
export const EARNED = [...MEDALS, 'none'] as const;
export type Earned = (typeof EARNED)[number];

export const earnedBy = ({ terms, marks }: Marked, run: Figures): Earned =>
  medalFor(medalMeasureOf(terms), marks, run) ?? 'none';

/** The better of what a stored run earns today and what it earned then. 1.0.0 did not store that. */
export function awardHeld(
  level: Marked & Pick<Listing, 'firstMarks'>,
  run: Figures & { readonly medal?: Earned | null },
): Award | null {
  const then = run.medal ?? earnedBy({ ...level, marks: level.firstMarks ?? null }, run);
  const now = awardFor(level, run);
  return AWARDS.find((award) => award === now || award === then) ?? null;
}

/** What an award asks, as a player reads it. Null if the level does not offer it. */
export function describeMark({ terms, marks, authorMark }: Marked, award: Award): string | null {
  const measure = medalMeasureOf(terms);
  if (award !== 'author') {
    const mark = marks?.[MEDALS.indexOf(award)];
    return mark === undefined ? null : formatMeasure(measure, markValue(measure, mark));
  }
  if (!authorMark) return null;
  // Gold often takes as few jumps as the author did, so the time decides.
  const time = measure === 'jumps' ? ` in ${formatTime(authorMark.ticks)}` : '';
  return formatMeasure(measure, authorMark[measure]) + time;
}
