import { randomBytes } from 'node:crypto';
import { now } from '../clock';

export const ID = /^[0-9a-f]{24}$/;

let lastStamp = 0;

/** Time then chance, in hex. The time never repeats in a process, so ids sort by arrival. */
export function newId(): string {
  lastStamp = Math.max(now(), lastStamp + 1);
  return lastStamp.toString(16).padStart(12, '0') + randomBytes(6).toString('hex');
}
