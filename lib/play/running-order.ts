import type { Meter } from '@/lib/engine/meter';
import type { World } from '@/lib/engine/world';

/** A meter is read this often, so a gap is known to a tenth of a second. */
const TICKS_A_READING = 6;

/** One racer's readings of a meter, from the start of a race. */
export class Trace {
  private readonly readings: number[] = [];

  constructor(private readonly meter: Meter) {}

  /** Notes where the racer is at a tick. Readings that were missed take the same value. */
  note(tick: number, world: World): void {
    const { readings, meter } = this;
    const count = Math.floor(tick / TICKS_A_READING) + 1;
    if (count < readings.length) readings.length = count;
    if (count === readings.length) return;
    const isThrough = world.outcome === 'won' && !meter.describe;
    const reading = isThrough ? Infinity : (meter.read(world) ?? readings.at(-1) ?? -Infinity);
    while (readings.length < count) readings.push(reading);
  }

  /** The reading at a tick, or the latest one if the racer has not been seen that late. */
  at(tick: number): number {
    const { readings } = this;
    return readings[Math.floor(tick / TICKS_A_READING)] ?? readings.at(-1) ?? -Infinity;
  }

  /** The tick since which, up to `tick`, every reading has passed a test. */
  since(tick: number, test: (reading: number) => boolean): number {
    let from = tick - (tick % TICKS_A_READING);
    while (from > 0 && test(this.at(from - TICKS_A_READING))) from -= TICKS_A_READING;
    return from;
  }
}

/**
 * By how many ticks one racer leads another, which is negative if they trail. It is the difference
 * between their times at the trailer's place, and grows once the leader has moved on and the trailer has not.
 */
export function leadOf(one: Trace, other: Trace, tick: number): number {
  if (one.at(tick) < other.at(tick)) return -leadOf(other, one, tick);
  const place = other.at(tick);
  const reached = (trace: Trace): number => trace.since(tick, (reading) => reading >= place);
  const split = reached(other) - reached(one);
  if (one.at(tick) === place) return split;
  const waiting = tick - one.since(tick, (reading) => reading > place);
  return Math.max(split, waiting);
}

/** Negative when `one` is in front. Of two at the same place, the one who got there first is. */
export function compareTraces(one: Trace, other: Trace, tick: number): number {
  const [a, b] = [one.at(tick), other.at(tick)];
  return a === b ? -leadOf(one, other, tick) : a > b ? -1 : 1;
}
