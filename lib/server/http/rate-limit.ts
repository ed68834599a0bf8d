import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { writesPerMinute } from '../settings';
import { ADDRESS_HEADER } from './address';
import { HttpError } from './respond';

/** A classroom shares one address. */
const PLAYERS_PER_ADDRESS = 10;

/** By allowance. */
const limiters = new Map<number, RateLimiterMemory>();

async function spend(kind: 'player' | 'address', who: string, allowance: number): Promise<void> {
  if (allowance === 0) return;
  const limiter =
    limiters.get(allowance) ?? new RateLimiterMemory({ points: allowance, duration: 60 });
  limiters.set(allowance, limiter);
  try {
    await limiter.consume(`${kind} ${who}`);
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
