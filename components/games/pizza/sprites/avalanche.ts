import { frameAt } from '@/components/stage/animation';
import type { Sprite } from '@/components/stage/sprite';
import { stateOf } from '@/lib/engine/behaviour';
import { PIXEL } from '@/lib/games/pizza/tuning';
import type { PizzaWorld, Thing } from '@/lib/games/pizza/world';
import { posesOf } from './poses';

/** The snow is drawn in square pieces of this many pixels: so many deep, and so many up and down. */
const PIECE = 64;
const DEPTH = 7;
const REACH = 5;

/** An avalanche as high as the view. */
export function avalancheSprites(thing: Thing, { rider }: PizzaWorld, clock: number): Sprite[] {
  const state = stateOf(thing);
  const { rolling, behind } = posesOf('avalanche');
  if (state === 'waiting' || !rolling || !behind) return [];
  const middle = Math.round(rider.y / PIXEL / PIECE);
  const bands = Array.from({ length: 2 * REACH + 1 }, (_, band) => middle + band - REACH);
  return bands.flatMap((band) =>
    Array.from({ length: DEPTH }, (_, count) => {
      const back = DEPTH - 1 - count;
      return {
        id: `avalanche:${thing.id}:${band}:${back}`,
        entity: 'avalanche',
        state,
        art: frameAt(back === 0 ? rolling : behind, clock),
        x: thing.x / PIXEL + 10 - PIECE / 2 - back * (PIECE - 1),
        y: band * PIECE,
      };
    }),
  );
}
