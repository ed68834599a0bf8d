/** The overall ranking. A player has the points of their best unflagged medal on each shipped level. */

import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';
import { isMasked, isShown } from './authors';
import type { Bit, Database, PointsRow, RunRow, Schema } from './schema';

/** Stands for a game's id in the ranking of all games together. */
export const ARCADE = '';

const scoringRuns = (db: Database, playerId: string): SelectQueryBuilder<Schema, 'runs', object> =>
  db
    .selectFrom('runs')
    .where('player_id', '=', playerId)
    .where('points', '>', 0)
    .where('flag', 'is', null)
    .where(isShown('runs'));

/** One row for each level on which a player has a medal. */
export function pointsByLevel(
  db: Database,
  playerId: string,
): Promise<Omit<PointsRow, 'player_id'>[]> {
  return scoringRuns(db, playerId)
    .select((eb) => ['game', eb.fn.max('points').as('points')])
    .groupBy(['game', 'level'])
    .execute();
}

/** Works a player's points out afresh from their runs. */
export async function recountPoints(db: Database, player_id: string): Promise<void> {
  const sums = new Map<string, number>();
  for (const { game, points } of await pointsByLevel(db, player_id)) {
    for (const each of [game, ARCADE]) sums.set(each, (sums.get(each) ?? 0) + points);
  }
  await db.deleteFrom('player_points').where('player_id', '=', player_id).execute();
  const rows = Array.from(sums, ([game, points]) => ({ player_id, game, points }));
  if (rows.length > 0) await db.insertInto('player_points').values(rows).execute();
}

/** Recounts the points of a new run's player, unless they already had as good a medal there. */
export async function offerPoints(
  db: Database,
  run: Pick<RunRow, 'id' | 'player_id' | 'game' | 'level' | 'points'>,
): Promise<void> {
  const { id, player_id, game, level, points } = run;
  if (player_id === null || points === 0) return;
  const asGood = await scoringRuns(db, player_id)
    .select('id')
    .where((eb) => eb.and({ game, level }))
    .where('points', '>=', points)
    .where('id', '!=', id)
    .limit(1)
    .executeTakeFirst();
  if (!asGood) await recountPoints(db, player_id);
}

/** How many players have more than some points. */
export async function countAbove(db: Database, game: string, points: number): Promise<number> {
  const { count } = await db
    .selectFrom('player_points')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('game', '=', game)
    .where('points', '>', points)
    .executeTakeFirstOrThrow();
  return count;
}

export const pointsOf = (db: Database, playerId: string): Promise<PointsRow[]> =>
  db.selectFrom('player_points').selectAll().where('player_id', '=', playerId).execute();

/** Most points first. Of equals, the earlier to claim a name comes first. */
export function listByPoints(
  db: Database,
  game: string,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ id: string; name: string; masked: Bit; points: number }[]> {
  const page = db
    .selectFrom('player_points')
    .select(['player_id', 'points'])
    .where('game', '=', game)
    .orderBy('points', 'desc')
    .orderBy('player_id')
    .limit(limit)
    .offset(offset);
  return db
    .selectFrom(page.as('page'))
    .innerJoin('claimed_players', 'claimed_players.id', 'page.player_id')
    .select(['id', 'name', 'points', isMasked(sql.ref('claimed_players.name')).as('masked')])
    .orderBy('points', 'desc')
    .orderBy('id')
    .execute();
}
