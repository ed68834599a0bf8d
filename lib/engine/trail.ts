/** Where in a level a run went, and where it went wrong. */

import type { Game } from './game';
import { RETRY } from './input';
import type { Cue, World } from './world';

/** A point in a level, in the level file's own units. */
export interface Spot {
  /** Which of the course's levels, from 0. */
  readonly level: number;
  /** In a level of several areas: that area's place on its map, with `y` growing southward. */
  readonly area?: { readonly x: number; readonly y: number };
  readonly x: number;
  readonly y: number;
}

export interface Setback extends Spot {
  readonly kind: 'died' | 'gave-up';
  readonly tick: number;
}

const rounded = (value: number): number => Math.round(value * 10) / 10;

export function spotOf(game: Game, world: World): Spot {
  const { levelIndex: level, player } = game.status(world);
  const area = game.areaOf?.(world);
  return { level, ...(area && { area }), x: rounded(player.x), y: rounded(player.y) };
}

/** The setback among some cues of a world, if there is one. Spending a life on purpose is giving up. */
export function setbackIn(
  game: Game,
  world: World,
  cues: readonly Cue[] = world.cues,
): Setback | undefined {
  if (!cues.some(({ type }) => game.about.deathCues.includes(type))) return undefined;
  return {
    ...spotOf(game, world),
    kind: world.held & RETRY ? 'gave-up' : 'died',
    tick: world.tick,
  };
}
