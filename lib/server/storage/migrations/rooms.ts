import type { Kysely } from 'kysely';
import { isPostgres } from '../dialect';
import { runEach } from './players';

/** Where Socket.IO's adapter puts a message that is too long for NOTIFY. */
export const LONG_MESSAGES = 'arcade_long_messages';

export function createRooms(db: Kysely<unknown>): Promise<void> {
  const longMessages = `create unlogged table ${LONG_MESSAGES} (
    id bigserial primary key, created_at timestamptz not null default now(), payload bytea)`;
  return runEach(db, [
    `create table arcade_rooms (
      code text not null primary key, owner text not null, held_until bigint not null,
      saved text not null)`,
    ...(isPostgres(db) ? [longMessages] : []),
  ]);
}
