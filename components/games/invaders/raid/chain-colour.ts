import { LONGEST_CHAIN } from '@/machines/games/invaders/chain';
import { INK } from '../art/ink';

const VIOLET = '#a98bff';

export function chainColour(times: number): string {
  if (times >= LONGEST_CHAIN) return INK.orange;
  return times >= LONGEST_CHAIN / 2 ? VIOLET : INK.green;
}
