import { Behaviour } from '@/lib/engine/behaviour';
import { hordeChart } from '@/machines/games/invaders/horde';
import { defuseBombs } from './shots';
import type { Horde, InvadersWorld } from '../world';

export const horde = new Behaviour<typeof hordeChart, Horde, InvadersWorld>(hordeChart, {
  defuseBombs: (_, world) => defuseBombs(world),
});

export function createHorde(tick: number): Horde {
  const nowhere = { x: 0, y: 0, width: 0, height: 0 };
  const counts = { turn: 0, beats: 0, beatAt: tick, sinceBomb: 0, sinceDive: 0, bombsDropped: 0 };
  return horde.create({ ...nowhere, ...counts }, tick);
}
