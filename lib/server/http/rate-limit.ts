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
  query: ({ text, values }: { text: string; values: unknown[] }) =>
    withDatabase((db) => db.executeQuery(CompiledQuery.raw(text, values))),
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

async function spend(kind: 'player' | 'address', who: string, allowance: number): Promise<void> {
  if (allowance === 0) return;
  try {
    await limiterOf(allowance).consume(createHash('sha256').update(`${kind} ${who}`).digest('hex'));
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    const message = `Over the limit of ${allowance} writes a minute for one ${kind}`;
    throw new HttpError(429, 'rate-limited', message, seconds);
  }
}

/** Counts a write against its sender's address. Call it before reading the body. */
export function limitAddress({ headers }: Request): Promise<void> {
  const address = headers.get(ADDRESS_HEADER) ?? 'unknown';
  return spend('address', address, PLAYERS_PER_ADDRESS * writesPerMinute());
}

export function limitPlayer(device: string, name: string): Promise<void> {
  return spend('player', `${device} ${name}`, writesPerMinute());
}
