import { clockStart } from './settings';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The server's time, in milliseconds since 1970. With `STATECADE_CLOCK`, the process began at that time. */
export function now(): number {
  const start = clockStart();
  return start === undefined ? Date.now() : Math.round(start + performance.now());
}

export const isoTime = (time: number): string => new Date(time).toISOString();
