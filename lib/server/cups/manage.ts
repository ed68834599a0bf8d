/** What a cup's organiser, or a moderator, can do. */

import { stringify } from 'csv-stringify/sync';
import type { Standing } from '@/lib/api/cups';
import { quote, Refusal } from '@/lib/engine/refusal';
import { CSV_TEXT } from '../admin/export';
import { addEntry } from '../moderation/log';
import { knownPlayer, knownRun } from '../moderation/subjects';
import { newJoinCode } from '../secrets';
import { findCup, isSealed, levelsOf, membershipOf, unsettle, updateCup } from '../storage/cups';
import type { StoredCup } from '../storage/cups';
import { inSnapshot, withDatabase } from '../storage/database';
import { ID } from '../storage/ids';
import { changeBoards } from '../storage/locks';
import { findPlayer } from '../storage/players';
import { rerank } from '../storage/rerank';
import type { Database } from '../storage/schema';
import type { SignedIn } from '../visitor';
import { managedCup } from './access';
import { checkDates } from './create';
import { talliesOf } from './standings';
import { named, viewOf } from './view';

/** `change` says what it did, which is logged if a moderator did it to another's cup. */
async function manage(
  id: string,
  visitor: SignedIn,
  change: (db: Database, cup: StoredCup) => Promise<string>,
): Promise<void> {
  const seen = await managedCup(id, visitor);
  await changeBoards(async (db) => {
    const cup = (await findCup(db, seen.id)) ?? seen;
    const done = await change(db, cup);
    if (cup.organiser === visitor.player.id) return;
    await addEntry(db, visitor.player.name, `${done} the cup ${quote(cup.name)}`);
  });
}

/** A closed cup stays closed, since its replays have been shown. */
function checkNotOver(cup: StoredCup): void {
  if (!isSealed(cup)) throw new Refusal('forbidden', 'The cup is over');
}

export const extend = (id: string, visitor: SignedIn, closes_at: number): Promise<void> =>
  manage(id, visitor, async (db, cup) => {
    checkNotOver(cup);
    if (closes_at <= cup.closes_at)
      throw new Refusal('malformed', 'The new closing time must be later than the old one');
    checkDates(Math.max(cup.opens_at, cup.created_at), closes_at);
    await updateCup(db, cup.id, { closes_at });
    return 'Extended';
  });

/** The old code and link stop working. Members stay. */
export const replaceJoinCode = (id: string, visitor: SignedIn): Promise<void> =>
  manage(id, visitor, async (db, cup) => {
    await updateCup(db, cup.id, { join_code: newJoinCode() });
    return 'Replaced the join code of';
  });

export const cancel = (id: string, visitor: SignedIn): Promise<void> =>
  manage(id, visitor, async (db, cup) => {
    checkNotOver(cup);
    await updateCup(db, cup.id, { cancelled: 1 });
    return 'Cancelled';
  });

/** `name` may be the member's id. Their runs stop counting in the cup, and stay on the levels' own boards. */
export const removeMember = (id: string, visitor: SignedIn, name: string): Promise<void> =>
  manage(id, visitor, async (db, cup) => {
    const player = (ID.test(name) && (await findPlayer(db, name))) || (await knownPlayer(db, name));
    if (!(await membershipOf(db, cup.id, player.id))) {
      throw new Refusal('unknown', `${quote(name)} is not in this cup`);
    }
    const theirs = { cup_id: cup.id, player_id: player.id };
    await db
      .updateTable('cup_members')
      .set({ removed: 1 })
      .where((eb) => eb.and(theirs))
      .execute();
    await db
      .updateTable('runs')
      .set({ counts: 0 })
      .where((eb) => eb.and(theirs))
      .execute();
    await rerank(db, [{ player_id: player.id, device: '' }]);
    await unsettle(db, [cup.id]);
    return `Removed ${quote(player.name)} from`;
  });

/** The member's next best run on that level counts instead. */
export const removeRun = (id: string, visitor: SignedIn, runId: string): Promise<void> =>
  manage(id, visitor, async (db, cup) => {
    const run = await knownRun(db, runId);
    if (run.cup_id !== cup.id) throw new Refusal('unknown', 'That run is not in this cup');
    await db.updateTable('runs').set({ counts: 0 }).where('id', '=', run.id).execute();
    await rerank(db, [run]);
    await unsettle(db, [cup.id]);
    return `Removed a run by ${quote(run.name)} from`;
  });

const NAMED_AT_ONCE = 500;

/** All the standings, with a column for the place on each level. */
export async function standingsCsv(cup: StoredCup): Promise<string> {
  const { levels } = await viewOf(cup, {}, { limit: 1 });
  const standings = await withDatabase((pool) =>
    inSnapshot(pool, async (db) => {
      const all = cup.cancelled ? [] : await talliesOf(db, cup, await levelsOf(db, cup.id));
      const rows: Standing[] = [];
      for (let at = 0; at < all.length; at += NAMED_AT_ONCE) {
        rows.push(...(await named(db, all.slice(at, at + NAMED_AT_ONCE), {})));
      }
      return rows;
    }),
  );
  const head = [
    'rank',
    'player',
    'points',
    ...levels.map(({ game, name }) => `${game}: ${name ?? 'fresh level'}`),
  ];
  const rows = standings.map(({ rank, name, player, points, places }) => [
    rank,
    player ?? `${name} (guest)`,
    points,
    ...places.map((each) => each?.place),
  ]);
  return stringify([head, ...rows], { ...CSV_TEXT, bom: true });
}
