/** The ways in which a database fails, told apart. */

import { systemCause } from '../disk/text-file';

/** The database did not answer. Nothing is wrong with the request, which may be tried again. */
export class Unavailable extends Error {
  constructor(cause: unknown) {
    super('The leaderboard cannot reach its database. Try again in a moment', { cause });
    this.name = 'Unavailable';
  }
}

/** The database answers, but is set up in a way that the arcade cannot serve from. */
export class Unfit extends Error {
  override name = 'Unfit';
}

/** An error's code and message together, since libsql gives some faults only in words. */
const wordsOf = (error: unknown): string =>
  `${(error as { code?: string } | null)?.code} ${String(error)}`;

export const isLocked = (error: unknown): boolean =>
  /SQLITE_BUSY|database is locked/.test(wordsOf(error));

export const isDamage = (error: unknown): boolean =>
  /SQLITE_(CORRUPT|NOTADB)|disk image is malformed|not a database|malformed database/.test(
    wordsOf(error),
  );

export const isMissingTable = (error: unknown): boolean =>
  /^42P01|no such table/.test(wordsOf(error));

const SSL_ADVICE =
  'With sslmode=require the certificate is checked, as psql does only for verify-full. Add ' +
  'sslrootcert=FILE to trust its authority, or use sslmode=no-verify to encrypt without checking';

/** What went wrong, in words for the host. */
export function causeOf(error: unknown): string {
  const cause = systemCause(error);
  return /certificate/i.test(cause) ? `${cause}. ${SSL_ADVICE}` : cause;
}
