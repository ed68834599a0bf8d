/**
 * Parsing or storing megabytes of text holds the main thread for a tenth of a second at a time, and a
 * sender who repeats a refused request at once can hold all of it. Such work takes turns, with rests
 * between, so that ordinary requests are answered meanwhile.
 */

import { setTimeout as sleep } from 'node:timers/promises';

/** Text up to this size is handled at once. */
export const SMALL_BYTES = 512 * 1024;

const MIB = 2 ** 20;

/** The rest that follows each MiB that is received or handled, and each refusal. */
const REST_MS = { receiving: 15, handling: 150, refusing: 20 };
const LONGEST_WAIT_MS = 20_000;
/** Of all the large bodies that are in memory at once. */
const MOST_HELD_BYTES = 24 * MIB;
const ROOM_CHECK_MS = 50;

/** The server cannot take a request just now. Nothing is wrong with it, and it may be sent again. */
export class Busy extends Error {
  override name = 'Busy';
}

const tooMany = (): Busy => new Busy('Too many large requests are waiting');

/** When each kind of work may next begin, and the large bodies that are in memory. */
type Ledger = Record<keyof typeof REST_MS, number> & { readonly held: Set<HeldBody> };

/** Routes may be bundled apart, and there is one main thread. */
const shared = globalThis as { statecadePacing?: Ledger };
const ledger = (): Ledger =>
  (shared.statecadePacing ??= { receiving: 0, handling: 0, refusing: 0, held: new Set() });

async function queue(work: keyof typeof REST_MS, amount: number): Promise<void> {
  const now = performance.now();
  const wait = Math.max(0, ledger()[work] - now);
  if (wait > LONGEST_WAIT_MS) throw tooMany();
  ledger()[work] = now + wait + REST_MS[work] * amount;
  if (wait >= 1) await sleep(wait);
}

/** Waits until text of some size may be parsed, loaded or stored. */
export async function takeTurn(bytes: number): Promise<void> {
  if (bytes > SMALL_BYTES) await queue('handling', bytes / MIB);
}

/** Waits until the next piece of a large body may be read. Its sender waits too. */
export const paceReceiving = (bytes: number): Promise<void> => queue('receiving', bytes / MIB);

/** Waits until a request that is over a limit may be told so. If too many are waiting, that is now. */
export const paceRefusal = (): Promise<void> => queue('refusing', 1).catch(() => undefined);

/** A body that is being read into memory. */
export class HeldBody {
  bytes = 0;

  /** Counts more of it, and waits while there is no room. The largest goes on, so that one always ends. */
  async grow(bytes: number): Promise<void> {
    if ((this.bytes += bytes) <= SMALL_BYTES) return;
    const held = ledger().held.add(this);
    for (const deadline = performance.now() + LONGEST_WAIT_MS; ; await sleep(ROOM_CHECK_MS)) {
      const sizes = Array.from(held, (body) => body.bytes);
      const total = sizes.reduce((sum, size) => sum + size);
      if (total <= MOST_HELD_BYTES || this.bytes === Math.max(...sizes)) return;
      if (performance.now() > deadline) throw tooMany();
    }
  }

  free(): void {
    ledger().held.delete(this);
  }
}
