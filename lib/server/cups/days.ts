/** The days: cups of five generated levels, which the server plans ahead. */

import { createHmac } from 'node:crypto';
import { dayId } from '@/lib/api/level-source';
import { GAME_IDS } from '@/lib/games';
import { DAY_MS, isoTime, now } from '../clock';
import { newToken } from '../secrets';
import { isDailyOn } from '../settings';
import { addCup, allCups, updateCup } from '../storage/cups';
import { withDatabase, write } from '../storage/database';
import type { Database } from '../storage/schema';
import { keepFirstValue } from '../storage/values';

/** Today and tomorrow, so that midnight finds the next day made. */
const DAYS_PLANNED = 2;

export const dateOf = (time: number): string => isoTime(time).slice(0, 10);

/** From 1 on Monday to 7 on Sunday. */
export const difficultyOn = (date: string): number => new Date(date).getUTCDay() || 7;

async function addDay(db: Database, date: string): Promise<void> {
  const secret = await keepFirstValue(db, 'daily-secret', newToken());
  const [id, opens_at] = [dayId(date), Date.parse(date)];
  const levels = GAME_IDS.map((game) => ({
    game,
    level: id,
    seed: createHmac('sha256', secret).update(`${date} ${game}`).digest().readUInt32BE(),
    difficulty: difficultyOn(date),
  }));
  const times = { opens_at, closes_at: opens_at + DAY_MS };
  await addCup(
    db,
    { id, name: `Daily ${date}`, organiser: null, private: 0, join_code: null, ...times },
    levels,
  );
}

/** Stores the seeds of the days that lack them. A day on which no server ran is never made afterwards. */
export async function planDays(): Promise<void> {
  if (!isDailyOn()) return;
  const dates = Array.from({ length: DAYS_PLANNED }, (_, ahead) => dateOf(now() + ahead * DAY_MS));
  const today = dayId(dates[0] ?? '');
  const stored = await withDatabase((db) =>
    allCups(db).where('id', 'in', dates.map(dayId)).execute(),
  );
  if (stored.length === dates.length && stored.some(({ id, served }) => id === today && served))
    return;
  await write(async (db) => {
    for (const date of dates) await addDay(db, date);
    await updateCup(db, today, { served: 1 });
  });
}
