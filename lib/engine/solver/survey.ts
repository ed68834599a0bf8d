/**
 * A survey maps every resting place that it can reach, by short random trips from those that it knows.
 * It suits a puzzle, where nearness to the goal says little. The dice are seeded, so it is repeatable.
 */

import TinyQueue from 'tinyqueue';
import { LIMITS } from '../limits';
import { roll, type RandomState } from '../random';
import { play } from '../run';
import type { World } from '../world';
import { routeTo, SHORTEST_HOLD_TICKS, type Search, type Solving, type Step } from './search';
import { shorten } from './shorten';

/** A trip ends after this many holds at rest, or this many in all. */
const TRIP = { rests: 3, holds: 12 };
/** A hold's length is drawn from these, in shortest holds. */
const HOLD_LENGTHS = [1, 1, 2, 3, 4, 5, 5, 8, 14];
const TRIPS_PER_REPORT = 100;

/** The best route so far to the worlds of one key. */
interface Spot<W> {
  last: Step;
  world: W;
  jumps: number;
}

/** The spots of one place. The place whose turn is lowest is left from next. */
interface Region<W> {
  readonly spots: Spot<W>[];
  turn: number;
}

const pick = <Item>(dice: RandomState, items: readonly Item[]): Item =>
  items[roll(dice, items.length)] as Item;

export function* survey<W extends World>(search: Search<W>): Solving {
  const { game, guide, start, isGoal, mostJumps } = search;
  const dice = { random: 0 };
  const spots = new Map<string, Spot<W>>();
  const regions = new Map<string, Region<W>>();
  const queue = new TinyQueue<Region<W>>([], (a, b) => a.turn - b.turn);
  const distance = guide.estimate(start, 0);
  let nearest = distance;

  function note(last: Step, world: W, jumps: number): void {
    const key = guide.key(world);
    const known = spots.get(key);
    if (known && (jumps - known.jumps || world.tick - known.world.tick) >= 0) return;
    const spot = { last, world: game.copy(world), jumps };
    if (known?.jumps === jumps) return void Object.assign(known, spot);
    spots.set(key, spot);
    for (const place of [guide.place(world), ...(guide.aspects?.(world) ?? [])]) {
      const region = regions.get(place) ?? { spots: [], turn: guide.estimate(world, 0) };
      if (region.spots.push(spot) > 1) continue;
      regions.set(place, region);
      queue.push(region);
      nearest = Math.min(nearest, region.turn);
    }
  }

  /** Gives the last step of a route that reaches the goal, if this trip does. */
  function trip(from: Spot<W>): Step | null {
    const world = game.copy(from.world);
    let { last } = from;
    for (let [holds, rests] = [0, 0]; holds < TRIP.holds && rests < TRIP.rests; holds++) {
      const ticks = pick(dice, HOLD_LENGTHS) * SHORTEST_HOLD_TICKS;
      last = { input: pick(dice, guide.moves(world)), ticks, parent: last };
      play(game, world, [last]);
      const { jumps } = game.status(world);
      if (jumps > mostJumps || world.tick > LIMITS.ticks) break;
      if (isGoal(world)) return last;
      if (world.outcome !== 'playing' || guide.estimate(world, 0) === Infinity) break;
      if (guide.isRestingPlace?.(world) === false) continue;
      note(last, world, jumps);
      rests++;
    }
    return null;
  }

  note({ input: 0, ticks: 0, parent: null }, start, 0);
  for (let [region, explored] = [queue.pop(), 1]; region; region = queue.pop(), explored++) {
    const end = trip(pick(dice, region.spots));
    if (end) return yield* shorten(search, routeTo(end), explored);
    region.turn++;
    queue.push(region);
    if (explored % TRIPS_PER_REPORT === 0) {
      yield { explored, fraction: distance > 0 ? Math.min(1, 1 - nearest / distance) : 0 };
    }
  }
  return null;
}
