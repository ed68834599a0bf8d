import { RACE_LIMITS, type Entry, type Miss, type RaceLevel } from '@/lib/api/races';
import { formatMeasure, formatTime } from '@/lib/engine/display';

/** For each miss: what a list says, and what the racer is told. */
export const MISSES: Readonly<Record<Miss, readonly [short: string, told: string]>> = {
  'gave-up': ['Gave up', 'You gave this level up.'],
  left: ['Left', 'Your connection was down for too long, so this level went on without you.'],
  'out-of-time': ['Did not finish', 'The round ended before you finished.'],
  flagged: ['Flagged', 'Your run was not placed, because it looks copied or computed.'],
  mistimed: [
    'Off the clock',
    `Your run was not placed, because it reached the server over ${RACE_LIMITS.marginMs / 1000} seconds off the race’s clock.`,
  ],
  unverified: ['Not verified', 'Your run was not placed, because the server could not verify it.'],
};

export const RULES: Readonly<Record<RaceLevel['wonBy'], string>> = {
  time: 'First to finish wins. If you fall, you try again while the clock runs.',
  score: 'The highest score wins.',
};

/** Empty for a racer who is still racing. */
export function describeEntry(entry: Entry, { wonBy }: RaceLevel): string {
  if (entry.state === 'unplaced') return MISSES[entry.miss][0];
  if (entry.state !== 'placed') return entry.state === 'verifying' ? 'Verifying…' : '';
  return wonBy === 'time' ? formatTime(entry.ticks) : formatMeasure('score', entry.score);
}

export const RECONNECTING = 'The connection is down. Reconnecting…';
