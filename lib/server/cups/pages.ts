/** What the pages of days and cups are rendered with. */

import { cache } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Cup, Day } from '@/lib/api/cups';
import { Busy } from '../pacing';
import { askBoards, catalogues } from '../pages';
import { visibleCup } from './access';
import { dayOf } from './daily';
import { viewOf } from './view';

export type CupQuery = Partial<Record<'code' | 'cursor', string | string[]>>;

/** A cursor that is not a page's counts as absent. */
export const cursorIn = ({ cursor }: CupQuery): string =>
  /^\d{1,9}$/.test(String(cursor)) ? String(cursor) : '';

/** Null while the day is being made, or the database is not answering. */
export const dayFor = (date: string | undefined, cursor: string): Promise<Day | null> =>
  askBoards((visitor) => dayOf(visitor, date, { cursor: Number(cursor) })).catch(
    (error: unknown) => {
      if (error instanceof Busy) return null;
      throw error;
    },
  );

/** Null when the database is not answering. */
export const cupFor = cache((id: string, code: string, cursor: string): Promise<Cup | null> =>
  askBoards(async (visitor) =>
    viewOf(await visibleCup(id, visitor, code), visitor, { cursor: Number(cursor) }),
  ),
);

/** Every game, with only those of its shipped levels that a cup has. */
export async function cataloguesFor(cup: Cup | null): Promise<Catalogue[]> {
  return (await catalogues()).map(({ about, levels }) => ({
    about,
    levels: levels.filter(({ id }) =>
      cup?.levels.some((each) => each.game === about.id && each.id === id),
    ),
  }));
}
