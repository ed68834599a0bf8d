import { createHash } from 'node:crypto';
import { CompiledQuery } from 'kysely';
import {
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { databaseUrl, writesPerMinute } from '../settings';
import { withDatabase } from '../storage/database';
import { ADDRESS_HEADER } from './address';
import { HttpError } from './respond';

/** A classroom shares one address. */
const PLAYERS_PER_ADDRESS = 10;

/** Lends the limiter our own connection, so that it fails and recovers as all else does. */
const storeClient = {
  async query({ text, values }: { text: string; values: unknown[] }) {
    const { rows } = await withDatabase((db) => db.executeQuery(CompiledQuery.raw(text, values)));
    return { rows, rowCount: rows.length };
  },
};

/** Routes may be bundled apart, and a player has one allowance for all of them. */
const shared = globalThis as { statecadeLimiters?: Map<string, RateLimiterAbstract> };

/** Processes that share PostgreSQL share their counts in it. The embedded database has one process. */
function limiterOf(points: number): RateLimiterAbstract {
  const limiters = (shared.statecadeLimiters ??= new Map<string, RateLimiterAbstract>());
  const isShared = databaseUrl() !== undefined;
  const terms = { points, duration: 60 };
  const table = { storeClient, storeType: 'pool', tableName: 'allowances', tableCreated: true };
  const key = `${points} ${isShared}`;
  const limiter =
    limiters.get(key) ??
    (isShared ? new RateLimiterPostgres({ ...terms, ...table }) : new RateLimiterMemory(terms));
  limiters.set(key, limiter);
  return limiter;
}

type Kind = 'player' | 'address';

const allowanceOf = (kind: Kind): number =>
  writesPerMinute() * (kind === 'address' ? PLAYERS_PER_ADDRESS : 1);

const keyOf = (kind: Kind, who: string): string =>
  createHash('sha256').update(`${kind} ${who}`).digest('hex');

const addressOf = ({ headers }: Request): string => headers.get(ADDRESS_HEADER) ?? 'unknown';

function overLimit(kind: Kind, { msBeforeNext }: RateLimiterRes): HttpError {
  const message = `Over the limit of ${allowanceOf(kind)} writes a minute for one ${kind}`;
  return new HttpError(429, 'rate-limited', message, Math.max(1, Math.ceil(msBeforeNext / 1000)));
}

async function spend(kind: Kind, who: string): Promise<void> {
  try {
    await limiterOf(allowanceOf(kind)).consume(keyOf(kind, who));
  } catch (refusal) {
    throw refusal instanceof RateLimiterRes ? overLimit(kind, refusal) : refusal;
  }
}

/** Refuses an address that has no writes left, and counts nothing. Call it before reading the body. */
export async function checkAddress(request: Request): Promise<void> {
  if (writesPerMinute() === 0) return;
  const used = await limiterOf(allowanceOf('address')).get(keyOf('address', addressOf(request)));
  if (used?.remainingPoints === 0 && used.msBeforeNext > 0) throw overLimit('address', used);
}

/**
 * Counts a write against its player, if it has one, and only then against its address. So one player
 * who is over their limit takes nothing more from their classroom's.
 */
export async function countWrite(request: Request, device?: string, name = ''): Promise<void> {
  if (writesPerMinute() === 0) return;
  if (device !== undefined) await spend('player', `${device} ${name}`);
  await spend('address', addressOf(request));
}
