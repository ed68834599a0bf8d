import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { RunFacts } from './runs';
import type { BestRow, BoardKey, Database, Player, Position, RunRow, Schema } from './schema';

export type RankedRun = Position &
  Player &
  Pick<RunRow, 'score' | 'jumps' | 'medal' | 'badges' | 'created_at'>;

type Bests = SelectQueryBuilder<Schema, 'bests', object>;

function bestsOn(db: Database, board: BoardKey): Bests {
  return db
    .selectFrom('bests')
    .where('bests.game', '=', board.game)
    .where('bests.level', '=', board.level)
    .where('bests.level_hash', '=', board.level_hash)
    .where('bests.rules', '=', board.rules);
}

/** A row-value comparison, which both databases answer from one range of the board's index. */
function behind({ standing, ticks, run_id }: Position): Expression<SqlBool> {
  return sql`(bests.standing, bests.ticks, bests.run_id) > (${standing}, ${ticks}, ${run_id})`;
}

async function count(bests: Bests): Promise<number> {
  const query = bests.select((eb) => eb.fn.countAll().as('count'));
  return Number((await query.executeTakeFirstOrThrow()).count);
}

/** Makes a run its player's best, unless they have one as good. */
export async function offerBest(db: Database, run: RunFacts): Promise<void> {
  const { game, level, level_hash, rules, device, name, standing } = run;
  const position = { standing, ticks: run.ticks, run_id: run.id };
  const best: BestRow = { game, level, level_hash, rules, device, name, ...position };
  await db
    .insertInto('bests')
    .values(best)
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'level', 'level_hash', 'rules', 'device', 'name'])
        .doUpdateSet(position)
        .where(behind(position)),
    )
    .execute();
}

const inOrder = (a: Position, b: Position): number =>
  a.standing - b.standing ||
  a.ticks - b.ticks ||
  Number(a.run_id > b.run_id) - Number(a.run_id < b.run_id);

/** How many players stand at each position or better, and how many there are. */
export async function rankAll(
  db: Database,
  board: BoardKey,
  positions: readonly Position[],
): Promise<{ ranks: ReadonlyMap<Position, number>; total: number }> {
  const { game, level, level_hash, rules } = board;
  const sums: Record<string, number | null> = await db
    .selectFrom('tallies')
    .where((eb) => eb.and({ game, level, level_hash, rules }))
    .select([
      sql<number>`sum(players)`.as('total'),
      ...positions.map(({ standing, ticks }, place) =>
        sql<number>`sum(players) filter (where (standing, ticks) < (${standing}, ${ticks}))`.as(
          `above${place}`,
        ),
      ),
    ])
    .executeTakeFirstOrThrow();

  const ranks = new Map<Position, number>();
  for (const [place, position] of positions.entries()) {
    const { standing, ticks, run_id } = position;
    const tied = bestsOn(db, board).where((eb) => eb.and({ standing, ticks }));
    const above = (sums[`above${place}`] ?? 0) + (await count(tied.where('run_id', '<=', run_id)));
    ranks.set(position, above);
  }
  return { ranks, total: sums.total ?? 0 };
}

/** The rank of a player who is on the board, from 1. */
export async function rankOf(db: Database, board: BoardKey, player: Player): Promise<number> {
  const position = await bestsOn(db, board)
    .select(['standing', 'ticks', 'run_id'])
    .where('device', '=', player.device)
    .where('name', '=', player.name)
    .executeTakeFirstOrThrow();
  return (await rankAll(db, board, [position])).ranks.get(position) ?? 0;
}

function withFigures(bests: Bests): SelectQueryBuilder<Schema, 'bests' | 'runs', RankedRun> {
  return bests
    .innerJoin('runs', 'runs.id', 'bests.run_id')
    .select(['bests.standing', 'bests.ticks', 'bests.run_id', 'bests.device', 'bests.name'])
    .select(['runs.score', 'runs.jumps', 'runs.medal', 'runs.badges', 'runs.created_at']);
}

/** A board's rows in order, from the top or from just below `after`. */
export function listBests(
  db: Database,
  board: BoardKey,
  limit: number,
  after?: Position,
): Promise<RankedRun[]> {
  const bests = bestsOn(db, board);
  return withFigures(after ? bests.where(behind(after)) : bests)
    .orderBy('bests.standing')
    .orderBy('bests.ticks')
    .orderBy('bests.run_id')
    .limit(limit)
    .execute();
}

/** The rows of the names that share a device, best first. */
export async function listDeviceBests(
  db: Database,
  board: BoardKey,
  device: string,
  limit: number,
): Promise<RankedRun[]> {
  // Sorted here: asked for an order, a database walks the whole board instead of using the key.
  const rows = await withFigures(bestsOn(db, board).where('bests.device', '=', device)).execute();
  return rows.sort(inOrder).slice(0, limit);
}
