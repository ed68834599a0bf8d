import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { BestRow, Board, Database, Player, Position, RunRow, Schema } from './schema';

export type RankedRun = Position & Player & Pick<RunRow, 'score' | 'jumps' | 'created_at'>;

type Bests = SelectQueryBuilder<Schema, 'bests', object>;

function bestsOn(db: Database, board: Board): Bests {
  return db
    .selectFrom('bests')
    .where('bests.game', '=', board.game)
    .where('bests.level_hash', '=', board.level_hash)
    .where('bests.rules', '=', board.rules);
}

/** A row-value comparison, which both databases answer from one range of the board's index. */
function placed(side: '<=' | '>', { standing, ticks, run_id }: Position): Expression<SqlBool> {
  return sql`(bests.standing, bests.ticks, bests.run_id) ${sql.raw(side)} (${standing}, ${ticks}, ${run_id})`;
}

async function count(bests: Bests): Promise<number> {
  const query = bests.select((eb) => eb.fn.countAll().as('count'));
  return Number((await query.executeTakeFirstOrThrow()).count);
}

/** Makes a run its player's best, unless they have one as good. */
export async function offerBest(db: Database, run: RunRow, standing: number): Promise<void> {
  const { game, level_hash, rules, device, name } = run;
  const position = { standing, ticks: run.ticks, run_id: run.id };
  const best: BestRow = { game, level_hash, rules, device, name, ...position };
  await db
    .insertInto('bests')
    .values(best)
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'level_hash', 'rules', 'device', 'name'])
        .doUpdateSet(position)
        .where(placed('>', position)),
    )
    .execute();
}

/** How many players a board has, or how many of them stand at `through` or better. */
export function countPlayers(db: Database, board: Board, through?: Position): Promise<number> {
  const bests = bestsOn(db, board);
  return count(through ? bests.where(placed('<=', through)) : bests);
}

/** The rank of a player who is on the board, from 1. */
export async function rankOf(db: Database, board: Board, player: Player): Promise<number> {
  const position = await bestsOn(db, board)
    .select(['standing', 'ticks', 'run_id'])
    .where('device', '=', player.device)
    .where('name', '=', player.name)
    .executeTakeFirstOrThrow();
  return countPlayers(db, board, position);
}

/** A board's rows in order, from the top or from just below `after`. */
export function listBests(
  db: Database,
  board: Board,
  limit: number,
  after?: Position,
): Promise<RankedRun[]> {
  const bests = bestsOn(db, board);
  return (after ? bests.where(placed('>', after)) : bests)
    .innerJoin('runs', 'runs.id', 'bests.run_id')
    .select(['bests.standing', 'bests.ticks', 'bests.run_id', 'bests.device', 'bests.name'])
    .select(['runs.score', 'runs.jumps', 'runs.created_at'])
    .orderBy('bests.standing')
    .orderBy('bests.ticks')
    .orderBy('bests.run_id')
    .limit(limit)
    .execute();
}
