/** Reading the rankings that `bests.ts` keeps. */

import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { ALL_TIME, inOrder } from './best-rows';
import { allRuns, type RunFacts } from './runs';
import type { BestRow, BoardKey, Database, Position, RankingKey, Schema } from './schema';
import { contains, fold } from './search';

type Bests = SelectQueryBuilder<Schema, 'bests', object>;

const keyOf = ({ game, level, level_hash, rules, view, week }: RankingKey): RankingKey => ({
  ...{ game, level, level_hash, rules },
  ...{ view, week },
});

const bestsIn = (db: Database, ranking: RankingKey): Bests =>
  db.selectFrom('bests').where((eb) => eb.and(keyOf(ranking)));

/** A row-value comparison, which both databases answer from one range of the ranking's index. */
function compared(order: '<' | '>', { standing, ticks, run_id }: Position): Expression<SqlBool> {
  return sql`(standing, ticks, run_id) ${sql.raw(order)} (${standing}, ${ticks}, ${run_id})`;
}

const ordered = (bests: Bests, way: 'asc' | 'desc'): Bests =>
  bests.orderBy('standing', way).orderBy('ticks', way).orderBy('run_id', way);

async function count(bests: Bests): Promise<number> {
  const query = bests.select((eb) => eb.fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

async function runsOf(db: Database, bests: Bests): Promise<RunFacts[]> {
  return (await allRuns(db).where('id', 'in', bests.select('run_id')).execute()).sort(inOrder);
}

/** How many players stand at each position or better, and how many there are. */
export async function rankAll(
  db: Database,
  ranking: RankingKey,
  positions: readonly Position[],
): Promise<{ ranks: number[]; total: number }> {
  const sums: Record<string, number | null> = await db
    .selectFrom('tallies')
    .where((eb) => eb.and(keyOf(ranking)))
    .select([
      sql<number>`sum(players)`.as('total'),
      ...positions.map(({ standing, ticks }, place) =>
        sql<number>`sum(players) filter (where (standing, ticks) < (${standing}, ${ticks}))`.as(
          `above${place}`,
        ),
      ),
    ])
    .executeTakeFirstOrThrow();

  const ranks: number[] = [];
  for (const [place, { standing, ticks, run_id }] of positions.entries()) {
    const tied = bestsIn(db, ranking).where((eb) => eb.and({ standing, ticks }));
    ranks.push((sums[`above${place}`] ?? 0) + (await count(tied.where('run_id', '<=', run_id))));
  }
  return { ranks, total: sums.total ?? 0 };
}

type RowOwner = Pick<BestRow, 'owner' | 'guest'>;

const positionOfPlayer = (
  db: Database,
  ranking: RankingKey,
  player: RowOwner,
): Promise<Position | undefined> =>
  bestsIn(db, ranking)
    .select(['standing', 'ticks', 'run_id'])
    .where((eb) => eb.and(player))
    .executeTakeFirst();

/** A player's rank from 1, or null if they have no row. */
export async function rankOf(
  db: Database,
  ranking: RankingKey,
  player: RowOwner,
): Promise<number | null> {
  const position = await positionOfPlayer(db, ranking, player);
  return (position && (await rankAll(db, ranking, [position])).ranks[0]) ?? null;
}

/** Like `rankOf`, but equal results share a place. */
export async function placeOf(
  db: Database,
  ranking: RankingKey,
  player: RowOwner,
): Promise<number | null> {
  const own = await positionOfPlayer(db, ranking, player);
  const [above] = own ? (await rankAll(db, ranking, [{ ...own, run_id: '' }])).ranks : [];
  return above === undefined ? null : above + 1;
}

/** How many of a ranking's players have a better run that it leaves out. */
export const countOutdone = (db: Database, ranking: RankingKey): Promise<number> =>
  count(bestsIn(db, ranking).where('outdone', '=', sql.lit(1)));

/** A ranking's runs in order, from the top or from just below `after`. `search` is part of a name. */
export function listBests(
  db: Database,
  ranking: RankingKey,
  { limit, after, search }: { limit: number; after?: Position; search?: string },
): Promise<RunFacts[]> {
  let bests = bestsIn(db, ranking);
  if (after) bests = bests.where(compared('>', after));
  if (search) bests = bests.where(contains('words', fold(search)));
  return runsOf(db, ordered(bests, 'asc').limit(limit));
}

/** Some owners' runs in a ranking, best first. */
export async function listOwnBests(
  db: Database,
  ranking: RankingKey,
  owners: readonly string[],
): Promise<RunFacts[]> {
  // Asked for an order, a database walks the whole ranking instead of using the key.
  return owners.length > 0 ? runsOf(db, bestsIn(db, ranking).where('owner', 'in', owners)) : [];
}

/** The position that has `rows` others between it and `position`, unless that is past the top. */
export function positionAbove(
  db: Database,
  ranking: RankingKey,
  position: Position,
  rows: number,
): Promise<Position | undefined> {
  return ordered(bestsIn(db, ranking).where(compared('<', position)), 'desc')
    .select(['standing', 'ticks', 'run_id'])
    .limit(1)
    .offset(rows)
    .executeTakeFirst();
}

/** The top run of each of some boards that has one. */
export async function listTops(
  db: Database,
  boards: readonly BoardKey[],
  view: RankingKey['view'],
): Promise<RunFacts[]> {
  if (boards.length === 0) return [];
  const keys = boards.map(
    ({ game, level, level_hash, rules }) =>
      sql`(${game}, ${level}, ${level_hash}, ${sql.lit(rules)})`,
  );
  const tops = sql<string>`(
    with boards (game, level, level_hash, rules) as (values ${sql.join(keys)})
    select (
      select run_id from bests
      where (bests.game, bests.level, bests.level_hash, bests.rules, view, week) =
        (boards.game, boards.level, boards.level_hash, boards.rules, ${view}, ${sql.lit(ALL_TIME)})
      order by standing, ticks, run_id limit 1)
    from boards)`;
  return allRuns(db).where('id', 'in', tops).execute();
}

/** A run that lands further above a player's than this is no news to them. */
const NEAR_ROWS = 50;

/** For each of some owners' rows, the id of the newest run near above it, if that came after it. */
export async function listOvertakers(
  db: Database,
  owners: readonly string[],
  view: RankingKey['view'],
): Promise<string[]> {
  if (owners.length === 0) return [];
  const { rows } = await sql<{ own: string; rival: string | null }>`
    select own.run_id as own, (
      select max(run_id) from (
        select run_id from bests
        where (game, level, level_hash, rules, view, week) =
            (own.game, own.level, own.level_hash, own.rules, own.view, own.week)
          and (standing, ticks, run_id) < (own.standing, own.ticks, own.run_id)
        order by standing desc, ticks desc, run_id desc limit ${sql.lit(NEAR_ROWS)}) as near) as rival
    from bests as own
    where owner in (${sql.join(owners)}) and view = ${view} and week = ${sql.lit(ALL_TIME)}
    order by own.run_id desc limit 500`.execute(db);
  return rows.flatMap(({ own, rival }) => (rival !== null && rival > own ? rival : []));
}
