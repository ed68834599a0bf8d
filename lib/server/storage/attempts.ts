/** Counting the attempts at a published level, and keeping a sample of them. */

import { randomInt } from 'node:crypto';
import { FEEDBACK_LIMITS, type Attempt } from '@/lib/api/community';
import { UNRATED, type CommunityTables } from './community-schema';
import { updatePublication, type Publication } from './publications';
import type { Author, Database } from './schema';

type Tries = Pick<CommunityTables['arcade_tries'], 'attempts' | 'cleared'>;

export const NO_FEEDBACK = { attempts: 0, clears: 0, devices: 0, hardness: UNRATED } as const;

export async function triesOf(db: Database, level: string, device: string): Promise<Tries> {
  const query = db.selectFrom('arcade_tries').select(['attempts', 'cleared']);
  const found = await query.where((eb) => eb.and({ level, device })).executeTakeFirst();
  return found ?? { attempts: 0, cleared: 0 };
}

/** A clear still counts after the most failures, or a long struggle would never be seen to end. */
export const canCount = ({ attempts, cleared }: Tries, won: boolean): boolean =>
  cleared === 0 && (won || attempts < FEEDBACK_LIMITS.attempts);

/** The device that published a level is its author's, whoever is signed in on it. */
export const isAuthors = (
  level: Publication,
  { device, player_id }: Omit<Author, 'name'>,
): boolean => device === level.device || (player_id !== null && player_id === level.player_id);

/** Says whether it counted. `level` must come from `lockPublication`. */
export async function countAttempt(
  db: Database,
  level: Publication,
  by: Omit<Author, 'name'>,
  won: boolean,
): Promise<boolean> {
  const tries = await triesOf(db, level.level, by.device);
  if (isAuthors(level, by) || !canCount(tries, won)) return false;
  const now = { attempts: tries.attempts + 1, cleared: won ? 1 : 0 } as const;
  await db
    .insertInto('arcade_tries')
    .values({ level: level.level, device: by.device, ...now })
    .onConflict((row) => row.columns(['level', 'device']).doUpdateSet(now))
    .execute();
  const [attempts, clears] = [level.attempts + 1, level.clears + now.cleared];
  const devices = level.devices + (tries.attempts === 0 ? 1 : 0);
  const isRated = devices >= FEEDBACK_LIMITS.devices;
  const hardness = isRated ? Math.ceil((1000 * (attempts - clears)) / attempts) : UNRATED;
  await updatePublication(db, level.level, { attempts, clears, devices, hardness });
  return true;
}

/** Once the sample is full, a new attempt takes a random place in it, with a chance that keeps it even. */
export async function sampleAttempt(
  db: Database,
  level: Publication,
  kept: Attempt,
): Promise<void> {
  const { size } = await db
    .selectFrom('arcade_attempts')
    .select((eb) => eb.fn.countAll<number>().as('size'))
    .where('level', '=', level.level)
    .executeTakeFirstOrThrow();
  const slot = size < FEEDBACK_LIMITS.sample ? size : randomInt(level.attempts + 1);
  if (slot >= FEEDBACK_LIMITS.sample) return;
  const attempt = JSON.stringify(kept);
  await db
    .insertInto('arcade_attempts')
    .values({ level: level.level, slot, attempt })
    .onConflict((row) => row.columns(['level', 'slot']).doUpdateSet({ attempt }))
    .execute();
}

export async function sampleOf(db: Database, level: string): Promise<Attempt[]> {
  const query = db.selectFrom('arcade_attempts').select('attempt').where('level', '=', level);
  const rows = await query.orderBy('slot').execute();
  return rows.map(({ attempt }) => JSON.parse(attempt) as Attempt);
}

/** For a change of play, after which the old attempts say nothing. */
export async function forgetAttempts(db: Database, level: string): Promise<void> {
  await db.deleteFrom('arcade_tries').where('level', '=', level).execute();
  await db.deleteFrom('arcade_attempts').where('level', '=', level).execute();
  await updatePublication(db, level, NO_FEEDBACK);
}
