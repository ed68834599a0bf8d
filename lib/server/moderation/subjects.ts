/** Finding what a report or an action names. Each throws a `Refusal` if there is no such thing. */

import type { Subject } from '@/lib/api/moderation';
import { cleanName } from '@/lib/api/player-name';
import { quote, Refusal } from '@/lib/engine/refusal';
import { normalised, oneLine } from '@/lib/engine/text/plain';
import { DEVICE_ID, devicePrefix } from '../secrets';
import { findNamed, type Player } from '../storage/players';
import { findPublication, type Publication } from '../storage/publications';
import { findRun, type RunFacts } from '../storage/runs';
import type { Database } from '../storage/schema';

function known<Found>(found: Found | undefined, what: string, id: string): Found {
  if (found === undefined) throw new Refusal('unknown', `There is no ${what} ${quote(id)}`);
  return found;
}

// PostgreSQL fails on a text that holds a null character, so `oneLine` takes those out.
export const knownRun = async (db: Database, id: string): Promise<RunFacts> =>
  known(await findRun(db, oneLine(id)), 'run', id);

export const knownLevel = async (db: Database, id: string): Promise<Publication> =>
  known(await findPublication(db, oneLine(id)), 'published level', id);

export const knownPlayer = async (db: Database, name: string): Promise<Player> =>
  known(await findNamed(db, cleanName(name)), 'player', name);

/** The hash of the device with an id, if it has sent a run or is signed in. */
export async function findDevice(db: Database, id: string): Promise<string | undefined> {
  if (!DEVICE_ID.test(id)) return undefined;
  const prefix = devicePrefix(id);
  for (const table of ['player_sign_ins', 'runs'] as const) {
    const row = await db
      .selectFrom(table)
      .select('device')
      .where((eb) => eb(eb.fn('substr', ['device', eb.lit(1), eb.lit(prefix.length)]), '=', prefix))
      .limit(1)
      .executeTakeFirst();
    if (row) return row.device;
  }
  return undefined;
}

export const knownDevice = async (db: Database, id: string): Promise<string> =>
  known(await findDevice(db, id), 'device', id);

/** A name that a player or a cup has, that a run or level was sent under, or that is masked. */
async function knownName(db: Database, typed: string): Promise<string> {
  const name = normalised(oneLine(typed));
  let found: { name: string } | undefined;
  for (const table of [
    'runs',
    'claimed_players',
    'publications',
    'arcade_cups',
    'masked_names',
  ] as const) {
    found ??= await db
      .selectFrom(table)
      .select('name')
      .where('name', '=', name)
      .limit(1)
      .executeTakeFirst();
  }
  return known(found, 'name', name).name;
}

/** A subject, with its id as it is stored. */
export async function knownSubject(db: Database, { kind, id }: Subject): Promise<Subject> {
  if (kind === 'run') return { kind, id: (await knownRun(db, id)).id };
  if (kind === 'level') return { kind, id: (await knownLevel(db, id)).level };
  return { kind, id: await knownName(db, id) };
}
