/**
 * How many players hold each result on a board. A total or a rank is a sum over these few rows, where
 * counting the players themselves would read them all. Triggers keep it, whatever changes `bests`.
 */

import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../dialect';

const TYPES: Readonly<Record<string, string>> = {
  rules: 'integer',
  week: 'integer',
  standing: 'bigint',
  ticks: 'integer',
};

function triggerBodies(key: readonly string[]): Record<string, string> {
  const isOld = key.map((column) => `${column} = old.${column}`).join(' and ');
  const leave = `
    update tallies set players = players - 1 where ${isOld};
    delete from tallies where ${isOld} and players = 0;`;
  const join = `
    insert into tallies values (${key.map((column) => `new.${column}`).join(', ')}, 1)
    on conflict (${key.join(', ')}) do update set players = tallies.players + 1;`;
  return { insert: join, update: leave + join, delete: leave };
}

/** The two databases word a trigger differently. */
function triggerStatements(db: Kysely<unknown>, event: string, body: string): string[] {
  const name = `tally_${event}`;
  const trigger = `create trigger ${name} after ${event} on bests for each row`;
  if (!isPostgres(db)) return [`${trigger} begin ${body} end`];
  return [
    `create or replace function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
    `${trigger} execute function ${name}()`,
  ];
}

/** `board` names the columns of `bests` that tell one board from another. */
export async function createTallies(db: Kysely<unknown>, board: readonly string[]): Promise<void> {
  const key = [...board, 'standing', 'ticks'];
  const columns = key.join(', ');
  const definitions = key.map((column) => `${column} ${TYPES[column] ?? 'text'} not null`);
  const statements = [
    `create table tallies (${definitions.join(', ')}, players integer not null, primary key (${columns}))`,
    `insert into tallies select ${columns}, count(*) from bests group by ${columns}`,
    ...Object.entries(triggerBodies(key)).flatMap(([event, body]) =>
      triggerStatements(db, event, body),
    ),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
