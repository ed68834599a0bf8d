import { ROUND_TICKS, type Stretch } from '@/lib/api/races';
import { Tape } from '@/lib/play/tape';

/** More stretches than this waiting for an earlier one means that it was lost, and not just overtaken. */
const MOST_EARLY = 30;

/** Every racer's inputs in one round, as far as they have arrived. */
export class RoundTapes {
  private readonly tapes = new Map<number, Tape>();
  private early: Stretch[] = [];

  constructor(readonly round: number) {}

  of(racer: number): Tape {
    const tape = this.tapes.get(racer) ?? new Tape(ROUND_TICKS);
    this.tapes.set(racer, tape);
    return tape;
  }

  /** It says false if something has been lost, and must be asked for again. */
  add(stretches: readonly Stretch[]): boolean {
    this.early = [...this.early, ...stretches]
      .sort((a, b) => a[1] - b[1])
      .filter(([racer, from, text]) => !this.of(racer).read(from, text));
    const waiting = new Set(this.early.map(([racer]) => racer)).size;
    if (this.early.length <= MOST_EARLY * waiting) return true;
    this.early = [];
    return false;
  }
}
