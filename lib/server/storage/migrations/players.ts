import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../dialect';
import { createTallies } from './tallies';

export async function runEach(db: Kysely<unknown>, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

const addColumns = (table: string, columns: readonly string[]): string[] =>
  columns.map((column) => `alter table ${table} add column ${column}`);

export function createPlayers(db: Kysely<unknown>): Promise<void> {
  const ownership = ['player_id text references claimed_players (id)', 'taken_by text'];
  return runEach(db, [
    `create table claimed_players (
      id text not null primary key, name text not null, look_key text not null unique,
      case_key text not null unique, code_hash text not null, role text, created_at bigint not null)`,
    `create table player_sign_ins (
      id text not null primary key, cookie_hash text not null unique,
      player_id text not null references claimed_players (id) on delete cascade,
      device text not null, label text not null, shared integer not null,
      created_at bigint not null, seen_at bigint not null, expires_at bigint not null)`,
    'create index player_sign_ins_by_player on player_sign_ins (player_id)',
    `create table device_links (
      sign_in_id text not null primary key references player_sign_ins (id) on delete cascade,
      link_hash text not null unique, expires_at bigint not null)`,
    `create table player_points (
      player_id text not null references claimed_players (id) on delete cascade,
      game text not null, points integer not null, primary key (player_id, game))`,
    'create index player_points_in_order on player_points (game, points desc, player_id)',
    ...addColumns('runs', [...ownership, 'won integer', 'points integer not null default 0']),
    'create index runs_by_player on runs (player_id, id) where player_id is not null',
    `create index runs_by_points on runs (player_id, game, level, points)
      where player_id is not null`,
    ...addColumns('publications', ownership),
    'create index publications_by_player on publications (player_id) where player_id is not null',
  ]);
}

/** SQLite walks all of a long replay's pages to read a column that comes after it. */
const MOVE_REPLAY_LAST = [
  "alter table runs add column moved text not null default ''",
  'update runs set moved = replay',
  'alter table runs drop column replay',
  'alter table runs rename column moved to replay',
];

export const moveReplayLast = (db: Kysely<unknown>): Promise<void> =>
  runEach(db, isPostgres(db) ? [] : MOVE_REPLAY_LAST);

export function createModeration(db: Kysely<unknown>): Promise<void> {
  const hidden = 'hidden integer not null default 0';
  return runEach(db, [
    ...addColumns('runs', [
      hidden,
      'flag text',
      'copy_of text',
      'reviewed integer not null default 0',
    ]),
    'create index runs_to_review on runs (id) where flag is not null and reviewed = 0',
    'create index runs_hidden on runs (level_hash) where hidden = 1',
    'create index runs_by_name on runs (name, device)',
    ...addColumns('publications', [hidden, 'mask text']),
    `create table masked_names (
      name text not null primary key, status text not null, created_at bigint not null)`,
    'create table moderation_bans (subject text not null primary key)',
    `create table moderation_reports (
      id text not null primary key, kind text not null, subject text not null,
      reporter text not null, reason text not null, closed integer not null,
      unique (kind, subject, reporter))`,
    `create table moderation_log (
      id text not null primary key, created_at bigint not null, actor text, summary text not null,
      undone integer not null, reversal text)`,
  ]);
}

const RANKING = ['game', 'level', 'level_hash', 'rules', 'view', 'week'];

/** Gives each board several rankings, and leaves them empty. */
export async function createViews(db: Kysely<unknown>): Promise<void> {
  const ranking = RANKING.join(', ');
  await runEach(db, [
    'drop table bests',
    'drop table tallies',
    `create table bests (
      game text not null, level text not null, level_hash text not null, rules integer not null,
      view text not null, week integer not null, owner text not null, guest text not null,
      words text not null, standing bigint not null, ticks integer not null, outdone integer not null,
      run_id text not null references runs (id) on delete cascade,
      constraint bests_key primary key (run_id, view, week))`,
    `create unique index bests_by_owner on bests (owner, ${ranking}, guest)`,
    // A page is a range of this index, so nothing is ever sorted, and a search reads nothing else.
    `create index bests_in_order on bests (${ranking}, standing, ticks, run_id, words)`,
    `create index bests_outdone on bests (${ranking}) where outdone = 1`,
  ]);
  await createTallies(db, RANKING);
}
