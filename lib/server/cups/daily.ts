/** A day as the API gives it. */

import type { Day } from '@/lib/api/cups';
import { dateOfDay, dayId } from '@/lib/api/level-source';
import { quote, Refusal } from '@/lib/engine/refusal';
import { now } from '../clock';
import { Busy } from '../pacing';
import { isDailyOn } from '../settings';
import { cupView } from '../storage/best-rows';
import { allCups, findCup, levelsOf, stateOf, type Cups } from '../storage/cups';
import { withDatabase } from '../storage/database';
import type { Database } from '../storage/schema';
import { ownersOf, type Visitor } from '../visitor';
import { dateOf, difficultyOn, planDays } from './days';
import { catchUp } from './generation';
import { viewOf, type Paging } from './view';

const daysSoFar = (db: Database): Cups =>
  allCups(db).where('join_code', 'is', null).where('opens_at', '<=', now());

/** Today does not break a streak before it is over, and nor does a day on which no server ran. */
async function streakOf(db: Database, visitor: Visitor): Promise<number> {
  const [owner = ''] = ownersOf(visitor);
  const views = await db
    .selectFrom('bests')
    .select('view')
    .distinct()
    .where('owner', '=', owner)
    .execute();
  const played = new Set(views.map(({ view }) => view));
  const served = daysSoFar(db).where('served', '=', 1).orderBy('opens_at', 'desc');
  const days = await served.limit(played.size + 2).execute();
  const counted = days.filter((day) => stateOf(day) !== 'open' || played.has(cupView(day.id)));
  const missed = counted.findIndex(({ id }) => !played.has(cupView(id)));
  return missed < 0 ? counted.length : missed;
}

async function nearest(days: Cups, order: 'asc' | 'desc'): Promise<string | null> {
  const day = await days.orderBy('opens_at', order).limit(1).executeTakeFirst();
  return (day && dateOfDay(day.id)) ?? null;
}

/** Today, or the day of a date. It throws `Busy` while the day's levels are being made. */
export async function dayOf(visitor: Visitor, asked?: string, paging?: Paging): Promise<Day> {
  const date = asked ?? dateOf(now());
  await planDays();
  const cup =
    /^\d{4}-\d\d-\d\d$/.test(date) && (await withDatabase((db) => findCup(db, dayId(date))));
  const isMade =
    cup && (await withDatabase((db) => levelsOf(db, cup.id))).every(({ listing }) => listing);
  if (!cup || stateOf(cup) === 'upcoming' || !(isMade || isDailyOn())) {
    const isOff = asked === undefined;
    throw new Refusal(
      'unknown',
      isOff ? 'The host has turned the daily off' : `There is no daily for ${quote(date)}`,
    );
  }
  if (!isMade) {
    void catchUp();
    throw new Busy('The day’s levels are being made');
  }
  const rest = await withDatabase(async (db) => ({
    streak: await streakOf(db, visitor),
    previous: await nearest(daysSoFar(db).where('opens_at', '<', cup.opens_at), 'desc'),
    following: await nearest(daysSoFar(db).where('opens_at', '>', cup.opens_at), 'asc'),
  }));
  return { date, difficulty: difficultyOn(date), ...(await viewOf(cup, visitor, paging)), ...rest };
}
