import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** Folded here, since the two databases disagree about the case of anything but ASCII. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cc}\p{Cs}]/gu, '')
    .toLowerCase();

export const contains = (column: string, part: string): RawBuilder<SqlBool> =>
  sql`${sql.ref(column)} like ${`%${part.replace(/[%_!]/g, '!$&')}%`} escape '!'`;
