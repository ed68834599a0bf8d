/** The generator's simulated person, as the tests of the shipped raids use it. */

import { flyAsPerson } from '@/lib/games/invaders/generator/flights';

/** Plays a raid on its ranked seed. `game` varies the player's misjudgements. */
export function flyRaid(course, game, careful) {
  const run = flyAsPerson(course, careful, 7919 * (game + 1));
  return { ...run, won: run.outcome === 'won' };
}

export const flyRaids = (course, games, careful) =>
  Array.from({ length: games }, (_, game) => flyRaid(course, game, careful));
