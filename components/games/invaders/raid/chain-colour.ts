import { LONGEST_CHAIN } from '@/machines/games/invaders/chain';
import { INK } from '../art/ink';

const VIOLET = '#c47dff';

export function chainColour(times: number): string {
  if (times >= LONGEST_CHAIN) return VIOLET;
  return times >= LONGEST_CHAIN / 2 ? INK.blue : INK.green;
}
