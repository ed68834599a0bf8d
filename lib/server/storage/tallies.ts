/**
 * How many players hold each result on a board. A total or a rank is a sum over these few rows, where
 * counting the players themselves would read them all. Triggers keep it, whatever changes `bests`.
 */

import { sql, type Kysely } from 'kysely';

const KEY = ['game', 'level_hash', 'rules', 'standing', 'ticks'] as const;
const COLUMNS = KEY.join(', ');

const IS_OLD = KEY.map((column) => `${column} = old.${column}`).join(' and ');
const LEAVE = `
  update tallies set players = players - 1 where ${IS_OLD};
  delete from tallies where ${IS_OLD} and players = 0;`;
const JOIN = `
  insert into tallies values (${KEY.map((column) => `new.${column}`).join(', ')}, 1)
  on conflict (${COLUMNS}) do update set players = tallies.players + 1;`;

const TRIGGERS = { insert: JOIN, update: LEAVE + JOIN, delete: LEAVE };

/** The two databases word a trigger differently. */
function triggerStatements(event: string, body: string, isPostgres: boolean): string[] {
  const name = `tally_${event}`;
  const trigger = `create trigger ${name} after ${event} on bests for each row`;
  if (!isPostgres) return [`${trigger} begin ${body} end`];
  return [
    `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
    `${trigger} execute function ${name}()`,
  ];
}

/** A migration. */
export async function createTallies(db: Kysely<unknown>): Promise<void> {
  // Told by how it marks a parameter: `instanceof` fails between bundles that share a connection.
  const isPostgres = sql`${0}`.compile(db).sql === '$1';
  const statements = [
    `create table tallies (
      game text not null, level_hash text not null, rules integer not null,
      standing bigint not null, ticks integer not null, players integer not null,
      primary key (${COLUMNS}))`,
    `insert into tallies select ${COLUMNS}, count(*) from bests group by ${COLUMNS}`,
    ...Object.entries(TRIGGERS).flatMap(([event, body]) =>
      triggerStatements(event, body, isPostgres),
    ),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
