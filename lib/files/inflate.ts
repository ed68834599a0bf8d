/** Unpacking that stops at the limit on a level's size, whatever the packed data claims. */

import { Decompress } from 'fflate';
import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';

/** Deflate grows at most about a thousandfold, so one chunk never passes the limit by much. */
const CHUNK_BYTES = 4096;

/** Counts bytes, and refuses once they are past the limit. */
export function meter(what: string): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total <= LIMITS.levelBytes) return;
    throw new Refusal('too-large', `Unpacked, the ${what} is over the limit of 8 MiB`);
  };
}

/** Raw deflate, or deflate in a zlib or gzip wrapper. */
export function inflate(bytes: Uint8Array, what: string): Uint8Array {
  const count = meter(what);
  const chunks: Uint8Array[] = [];
  const stream = new Decompress((chunk) => {
    count(chunk.length);
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
