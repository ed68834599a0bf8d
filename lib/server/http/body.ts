import { setTimeout as sleep } from 'node:timers/promises';
import { JsonMeter } from '@/lib/engine/json';
import { checkLimit, LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { HeldBody, paceReceiving, SMALL_BYTES, takeTurn } from '../pacing';

/** A level's files are the only list in any request. */
const MOST_VALUES = 5 * LIMITS.files;
/** JSON may spend six bytes on a character. */
const LONGEST_KEY_BYTES = 6 * LIMITS.fileNameLength + 1;
const LONGEST_STALL_MS = 15_000;
const DISCARD_WAIT_MS = 2000;
const MOST_DISCARDED_BYTES = 256 * 1024 * 1024;

function measure(meter: JsonMeter, chunk: Uint8Array): void {
  for (let at = 0; at < chunk.length; at++) meter.take(chunk[at] ?? 0);
  checkLimit('The body', meter.values, MOST_VALUES, 'values; each file is one');
  if (meter.longestKey > LONGEST_KEY_BYTES) {
    checkLimit("A file's or field's name", Infinity, LIMITS.fileNameLength, 'characters');
  }
}

/** A body's pieces as they arrive, more slowly once it is large. */
async function* piecesOf({ body }: Request): AsyncGenerator<Uint8Array, void> {
  const cutShort = (): never => {
    throw new Refusal('malformed', 'The body was cut short');
  };
  const reader = body?.getReader();
  for (let bytes = 0; reader;) {
    // Cancelling ends the read, and the body is then found to be cut short.
    const stalled = setTimeout(() => reader.cancel().catch(() => undefined), LONGEST_STALL_MS);
    const { done, value } = await reader
      .read()
      .catch(cutShort)
      .finally(() => clearTimeout(stalled));
    if (done) return;
    if ((bytes += value.length) > SMALL_BYTES) await paceReceiving(value.length);
    yield value;
  }
}

/** Many clients read no answer until they have sent everything, so a refused body is still taken in. */
async function discard(pieces: AsyncIterable<Uint8Array>): Promise<void> {
  let bytes = 0;
  for await (const { length } of pieces) if ((bytes += length) > MOST_DISCARDED_BYTES) return;
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Refusal('malformed', `The body is not JSON: ${(error as SyntaxError).message}`);
  }
}

/** Reads a JSON body, refusing it as soon as it passes a limit, whatever length it claims. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const [unit, unitBytes] = maxBytes < 2 ** 20 ? ['KiB', 2 ** 10] : ['MiB', 2 ** 20];
  const checkSize = (bytes: number): void =>
    checkLimit('The body', bytes / unitBytes, maxBytes / unitBytes, unit);
  const claimed = Number(request.headers.get('Content-Length')) || 0;
  const arriving = piecesOf(request);
  const pieces: Uint8Array[] = [];
  const meter = new JsonMeter();
  const held = new HeldBody();
  try {
    checkSize(claimed);
    for (let next = await arriving.next(); !next.done; next = await arriving.next()) {
      checkSize(held.bytes + next.value.length);
      measure(meter, next.value);
      pieces.push(next.value);
      await held.grow(next.value.length);
    }
    await takeTurn(held.bytes);
    return parse(Buffer.concat(pieces.splice(0)));
  } finally {
    held.free();
    // Answering only after that keeps a client from starting its next upload over this one.
    await Promise.race([
      discard(arriving).catch(() => undefined),
      sleep(DISCARD_WAIT_MS, null, { ref: false }),
    ]);
  }
}
