import { createHash } from 'node:crypto';
import { CompiledQuery } from 'kysely';
import {
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { Refusal } from '@/lib/engine/refusal';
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

interface Allowance {
  readonly points: number;
  readonly seconds: number;
  /** Follows the number in a message, such as "writes a minute for one player". */
  readonly unit: string;
}

const playerWrites = (): Allowance => ({
  points: writesPerMinute(),
  seconds: 60,
  unit: 'writes a minute for one player',
});
const addressWrites = (): Allowance => ({
  points: writesPerMinute() * PLAYERS_PER_ADDRESS,
  seconds: 60,
  unit: 'writes a minute for one address',
});
/** Without it, one device could fill a board with claimed names. */
const CLAIMS: Allowance = {
  points: 12,
  seconds: 86_400,
  unit: 'claimed names a day on one device',
};
/** Counted for each address apart, so that a stranger cannot lock a player out. */
const NAME_GUESSES: Allowance = { points: 5, seconds: 300, unit: 'failed sign-ins for one name' };
const ADDRESS_GUESSES: Allowance = { points: 100, seconds: 300, unit: 'failed sign-ins' };
const CODE_GUESSES: Allowance = { points: 100, seconds: 300, unit: 'wrong join codes' };
const ROOMS: Allowance = { points: 120, seconds: 3600, unit: 'rooms an hour for one address' };
/** Apart from writes, so that a class's failures never use up its scores' allowance. */
const ATTEMPTS: Allowance = {
  points: 1200,
  seconds: 60,
  unit: 'attempts a minute for one address',
};
/** A few classes. Without it, a program could make up a cookie for each attempt. */
const TRIERS: Allowance = { points: 100, seconds: 86_400, unit: 'new devices a day on one level' };

/** Processes that share PostgreSQL share their counts in it. The embedded database has one process. */
function limiterOf({ points, seconds }: Allowance): RateLimiterAbstract {
  const limiters = (shared.statecadeLimiters ??= new Map<string, RateLimiterAbstract>());
  const isShared = databaseUrl() !== undefined;
  const terms = { points, duration: seconds };
  const table = { storeClient, storeType: 'pool', tableName: 'allowances', tableCreated: true };
  const key = `${points} ${seconds} ${isShared}`;
  const limiter =
    limiters.get(key) ??
    (isShared ? new RateLimiterPostgres({ ...terms, ...table }) : new RateLimiterMemory(terms));
  limiters.set(key, limiter);
  return limiter;
}

const keyOf = ({ unit }: Allowance, who: string): string =>
  createHash('sha256').update(`${unit} ${who}`).digest('hex');

const addressOf = ({ headers }: Request): string => headers.get(ADDRESS_HEADER) ?? 'unknown';

function overLimit({ points, unit }: Allowance, { msBeforeNext }: RateLimiterRes): HttpError {
  const message = `Over the limit of ${points} ${unit}`;
  return new HttpError(429, 'rate-limited', message, Math.max(1, Math.ceil(msBeforeNext / 1000)));
}

async function spend(allowance: Allowance, who: string): Promise<void> {
  try {
    await limiterOf(allowance).consume(keyOf(allowance, who));
  } catch (refusal) {
    throw refusal instanceof RateLimiterRes ? overLimit(allowance, refusal) : refusal;
  }
}

async function checkLeft(allowance: Allowance, who: string): Promise<void> {
  const used = await limiterOf(allowance).get(keyOf(allowance, who));
  if (used?.remainingPoints === 0 && used.msBeforeNext > 0) throw overLimit(allowance, used);
}

/** Refuses an address that has no writes left, and counts nothing. Call it before reading the body. */
export async function checkAddress(request: Request): Promise<void> {
  if (writesPerMinute() > 0) await checkLeft(addressWrites(), addressOf(request));
}

/**
 * Counts a write against its player, if it has one, and only then against its address. So one player
 * who is over their limit takes nothing more from their classroom's.
 */
export async function countWrite(request: Request, device?: string, name = ''): Promise<void> {
  if (writesPerMinute() === 0) return;
  if (device !== undefined) await spend(playerWrites(), `${device} ${name}`);
  await spend(addressWrites(), addressOf(request));
}

export async function countRoom(request: Request): Promise<void> {
  if (writesPerMinute() > 0) await spend(ROOMS, addressOf(request));
}

export async function countAttemptSent(request: Request): Promise<void> {
  if (writesPerMinute() > 0) await spend(ATTEMPTS, addressOf(request));
}

/** Counts a device's first attempt at a level against its address. */
export async function countNewTrier(request: Request, level: string): Promise<void> {
  if (writesPerMinute() > 0) await spend(TRIERS, `${addressOf(request)} ${level}`);
}

/** Runs a claim, and counts it against its device if it succeeds. */
export async function limitClaims<Answer>(
  device: string,
  claim: () => Promise<Answer>,
): Promise<Answer> {
  if (writesPerMinute() === 0) return claim();
  await spend(CLAIMS, device);
  return claim().catch(async (error: unknown) => {
    await limiterOf(CLAIMS).reward(keyOf(CLAIMS, device));
    throw error;
  });
}

/**
 * Runs a sign-in, and counts it if it fails, whatever the host's limit on writes. It is counted first
 * and given back after, so that guesses sent all at once are limited too.
 */
export async function limitGuesses<Answer>(
  request: Request,
  nameKey: string,
  guess: () => Promise<Answer>,
): Promise<Answer> {
  const address = addressOf(request);
  const name = `${address} ${nameKey}`;
  await spend(NAME_GUESSES, name);
  await spend(ADDRESS_GUESSES, address);
  const answer = await guess();
  await limiterOf(NAME_GUESSES).delete(keyOf(NAME_GUESSES, name));
  await limiterOf(ADDRESS_GUESSES).reward(keyOf(ADDRESS_GUESSES, address));
  return answer;
}

/**
 * Runs the look-up of a code, and counts it against its address if it fails. It is counted only then,
 * since a school's racers may all come back at the same moment.
 */
export async function limitLookups<Answer>(
  request: Request,
  lookUp: () => Promise<Answer>,
): Promise<Answer> {
  await checkLeft(CODE_GUESSES, addressOf(request));
  return lookUp().catch(async (error: unknown) => {
    if (error instanceof Refusal) await spend(CODE_GUESSES, addressOf(request));
    throw error;
  });
}
