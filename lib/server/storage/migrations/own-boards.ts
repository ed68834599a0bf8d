import { sql, type Kysely } from 'kysely';
import { createTallies } from './tallies';

const BOARD = ['game', 'level', 'level_hash', 'rules'];
const PLAYER_ON_BOARD = [...BOARD, 'device', 'name'].join(', ');

/** Gives each level a board of its own, where levels that play alike shared one. */
export async function separateBoards(db: Kysely<unknown>): Promise<void> {
  const statements = [
    'drop table bests',
    'drop table tallies',
    `create table bests (
      game text not null, level text not null, level_hash text not null, rules integer not null,
      device text not null, name text not null, standing bigint not null, ticks integer not null,
      run_id text not null unique references runs (id),
      constraint bests_key primary key (${PLAYER_ON_BOARD}))`,
    `insert into bests
      select ${PLAYER_ON_BOARD}, standing, ticks, id from (
        select ${PLAYER_ON_BOARD}, standing, ticks, id,
          row_number() over (partition by ${PLAYER_ON_BOARD} order by standing, ticks, id) as place
        from runs) as ranked
      where place = 1`,
    // A page is a range of this index, so nothing is ever sorted.
    `create index bests_in_order on bests (${BOARD.join(', ')}, standing, ticks, run_id)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await createTallies(db, BOARD);
}
