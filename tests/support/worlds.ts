import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { Chart } from '@/lib/engine/chart';
import { drag, DRAG, RETRY } from '@/lib/engine/input';

/** Options that make a property test repeat exactly. */
export const seeded = (numRuns) => ({ seed: 20_240_607, numRuns });

/** Any of a game's buttons in any mix. `retry` is rare, or few runs would get anywhere. */
export function anyHolds(game, count) {
  const drags = game.buttons.includes(DRAG);
  const bits = fc.noBias(fc.nat((1 << (game.buttons.length - Number(drags))) - 1));
  const pixels = fc.noBias(fc.integer({ min: -40, max: 40 }));
  const buttons = drags
    ? fc.tuple(bits, pixels, pixels).map(([held, dx, dy]) => held | drag(dx, dy))
    : bits;
  const input = fc.oneof(
    { weight: 40, arbitrary: buttons.map((bits) => bits & ~RETRY) },
    { weight: 1, arbitrary: buttons },
  );
  const hold = fc.record({ input, ticks: fc.integer({ min: 1, max: 30 }) });
  return fc.array(hold, { minLength: count, maxLength: count });
}

/** A digest of everything in a world that can be reached, but for what a chart has cached. */
export function fingerprint(world) {
  const seen = new Map();
  const text = JSON.stringify({ ...world, course: world.course?.hash }, (key, value) => {
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Chart) return value.machine.id;
    if (key === 'snapshot' && value.xstate) return [value.xstate.value, value.xstate.context];
    if (value instanceof Set || value instanceof Map) return [...value];
    if (ArrayBuffer.isView(value)) return value.join();
    if (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) return value;
    // An instance of a class, such as a behaviour, is spelled out once.
    if (seen.has(value)) return seen.get(value);
    seen.set(value, seen.size);
    return value;
  });
  return bytesToHex(sha256(utf8ToBytes(text)));
}
