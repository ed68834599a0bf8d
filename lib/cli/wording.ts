import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { Result } from '@/lib/engine/run';

export function describeResult({ outcome, ticks, score }: Result): string {
  const verb = outcome === 'playing' ? 'still playing' : outcome;
  const seconds = (ticks / TICKS_PER_SECOND).toFixed(2);
  return `${verb} after ${seconds} s (${ticks} ticks), score ${score}`;
}
