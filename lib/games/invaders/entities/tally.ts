import { Behaviour } from '@/lib/engine/behaviour';
import { tallyChart } from '@/machines/games/invaders/tally';
import { cannon } from './cannon';
import { BONUS } from '../tuning';
import type { InvadersWorld, Tally } from '../world';

/** The percentage of shots that hit. Shots fired after the last hit do not count. */
export function aimOf({ hits, shotsToLastHit }: InvadersWorld): number {
  return hits === 0 ? 0 : Math.floor((100 * hits) / shotsToLastHit);
}

export const tally = new Behaviour<typeof tallyChart, Tally, InvadersWorld>(tallyChart, {
  payCannons(body, world) {
    body.cannons = cannon.context(world.cannon).lives;
    world.score += body.cannons * BONUS.cannon;
  },
  payAim(body, world) {
    body.aim = aimOf(world);
    world.score += body.aim * BONUS.percentOfAim;
  },
});

export function createTally(tick: number): Tally {
  return tally.create({ x: 0, y: 0, width: 0, height: 0, cannons: null, aim: null }, tick);
}
