import type { Kysely } from 'kysely';
import { runEach } from './players';

const CUP = 'cup_id text not null references arcade_cups (id)';

export function createCups(db: Kysely<unknown>): Promise<void> {
  return runEach(db, [
    `create table arcade_cups (
      id text not null primary key, name text not null,
      organiser text references claimed_players (id) on delete set null,
      private integer not null, join_code text unique, created_at bigint not null,
      opens_at bigint not null, closes_at bigint not null, cancelled integer not null,
      served integer not null, result text)`,
    'create index arcade_cups_by_organiser on arcade_cups (organiser)',
    'create index arcade_cups_unsettled on arcade_cups (closes_at) where result is null',
    `create table cup_levels (
      ${CUP}, place integer not null, game text not null, level text not null, level_hash text,
      rules integer, seed bigint, difficulty integer, revision text not null, listing text,
      solution text, primary key (cup_id, place))`,
    'create unique index cup_levels_generated on cup_levels (game, level) where seed is not null',
    'create index cup_levels_by_hash on cup_levels (level_hash) where seed is not null',
    `create table cup_members (
      ${CUP}, player_id text not null references claimed_players (id) on delete cascade,
      joined_at bigint not null, removed integer not null, primary key (cup_id, player_id))`,
    'create index cup_members_in_order on cup_members (cup_id, removed, joined_at)',
    'create index cup_members_by_player on cup_members (player_id)',
    `create table cup_trophies (
      ${CUP}, run_id text not null primary key references runs (id) on delete cascade,
      rank integer not null, players integer not null)`,
    'create table arcade_values (name text not null primary key, value text not null)',
    'alter table runs add column cup_id text references arcade_cups (id)',
    'alter table runs add column counts integer not null default 0',
    'create index runs_by_cup on runs (cup_id, player_id) where cup_id is not null',
  ]);
}
