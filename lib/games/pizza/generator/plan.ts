/** Which pieces a map has, and in what order. */

import { clamp } from '@/lib/engine/numbers';
import { pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import { Builder, HOTTEST } from './builder';
import { times, type Idea, type Piece } from './pieces/piece';
import { SETTINGS, type Setting } from './settings';
import { TILES } from './tiles';

/** In columns. No piece begins beyond this. */
const lengthFor = (difficulty: number): number => 290 + 24 * difficulty;
/** The format's limit. */
const MOST_COLUMNS = 512;
/** How far above its start a map may climb before it is brought down again. */
const HIGHEST = 9;
const FINALE_COLUMNS = 60;

export interface Plan {
  readonly setting: Setting;
  /** The level is about the first two. The third is a change of pace. */
  readonly ideas: readonly [Idea, Idea, Idea];
  readonly map: Builder;
}

/** Which idea each piece is of, in turn. */
const RUNNING_ORDER = [0, 0, 1, 1, 0, 2, 1, 0, 2, 1] as const;

const descent: Piece = (map) => {
  while (map.row < -3) map.leap(map.scale(2, 4), -map.between(3, 4), map.scale(5, 3));
};

/** Ledges that lead back and up to the golden slice, away from the route. */
export function hideGoldenSlice(map: Builder): void {
  map.floor(9);
  times(2, (at) => map.put('ledge', at - 3, 3));
  times(2, (at) => map.put('ledge', at - 8, 6));
  map.put('golden', -3, 10);
}

export function finish(map: Builder): void {
  map.floor(16);
  map.put(TILES.landmark, -6);
  times(3, (at) => map.put('tip', -10 - 2 * at));
  times(40, (up) => map.put(TILES.exit, -7, up + 1));
  map.stepTo(-5);
  map.endPiece();
}

/** Teaches each idea, tests it, and then twists it with the other's enemies. */
export function planMap(dice: RandomState, difficulty: number): Plan {
  const setting = pick(dice, SETTINGS);
  const open = setting.ideas.filter(({ from = 1 }) => from <= difficulty);
  const ideas = shuffled(dice, open).slice(0, 3) as [Idea, Idea, Idea];
  const twists = ideas.map(({ pieces: [first, ...rest] }) => [first, ...shuffled(dice, rest)]);
  const used = [0, 0, 0];
  const finale = difficulty > 2 ? setting.finale : undefined;
  const length = lengthFor(difficulty) - (finale ? FINALE_COLUMNS : 0);
  const goldenAfter = 3 + roll(dice, 3);
  const map = new Builder(dice);
  map.floor(6);

  for (let index = 0; map.column < length; index++) {
    const which = RUNNING_ORDER[index % RUNNING_ORDER.length] ?? 0;
    const [pieces = [], count = 0] = [twists[which], used[which]];
    used[which] = count + 1;
    const warmth = count === 0 ? -2 : Math.floor((3 * map.column) / length);
    map.heat = clamp(difficulty - 1 + warmth, 0, HOTTEST);
    const guests = ideas.flatMap(({ guest }, at) => (guest && at !== which ? guest : []));
    map.guest = 2 * map.column > length ? (guests[0] ?? 'imp') : null;

    if (index === goldenAfter) hideGoldenSlice(map);
    map.floor(count === 0 ? 7 : 4);
    if (count === 0) map.put(`sign "${ideas[which].sign}"`, -5);
    if (index > 0 && index % (difficulty > 4 ? 3 : 2) === 0) map.put('checkpoint', -3);
    if (index % 4 === 3) map.put('slice', -2, 3);
    map.stepTo(-2);
    pieces[count % pieces.length]?.(map);
    map.endPiece();
    if (map.row >= -HIGHEST || map.column >= length) continue;
    descent(map);
    map.endPiece();
  }
  finale?.(map);
  finish(map);
  return map.column > MOST_COLUMNS ? planMap(dice, difficulty) : { setting, ideas, map };
}
