/** What a query needs to know about who made a run or a level. */

import { sql, type AliasedRawBuilder, type RawBuilder, type SqlBool } from 'kysely';
import type { Author, Bit } from './schema';

type Table = 'runs' | 'publications';

/** An author as they are today: `name` is a claimed player's present one. */
export interface PresentAuthor extends Author {
  /** Whether the name is masked. */
  readonly masked: Bit;
}

/** A claimed player's id, or a guest's device. */
export const ownerOf = ({ player_id, device }: Omit<Author, 'name'>): string => player_id ?? device;

export const isMasked = (name: RawBuilder<unknown>): RawBuilder<Bit> =>
  sql`(select count(*) from masked_names where masked_names.name = ${name} and status != 'allowed')`;

const column = (table: Table, name: string): RawBuilder<unknown> => sql.ref(`${table}.${name}`);

/** Selects the `name` and `masked` of a `PresentAuthor`. */
export function presentName(
  table: Table,
): [AliasedRawBuilder<string, 'name'>, AliasedRawBuilder<Bit, 'masked'>] {
  const name = sql<string>`coalesce(
    (select name from claimed_players where claimed_players.id = ${column(table, 'player_id')}),
    ${column(table, 'name')})`;
  return [name.as('name'), isMasked(name).as('masked')];
}

/** Neither hidden by a moderator, nor from a banned player or device. */
export const isShown = (table: Table): RawBuilder<SqlBool> =>
  sql`(${column(table, 'hidden')} = 0 and not exists (select 1 from moderation_bans
    where subject in (${column(table, 'device')}, ${column(table, 'player_id')})))`;
