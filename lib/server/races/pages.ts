/** What the pages of live races are rendered with. */

import { notFound } from 'next/navigation';
import { isRaceable, RACE_LIMITS } from '@/lib/api/races';
import type { About } from '@/lib/engine/game';
import { loadGame } from '@/lib/games';
import { listingFor } from '../levels/sources';
import { catalogues } from '../pages';

interface Named {
  readonly id: string;
  readonly name: string;
}

interface RaceableGame {
  readonly about: About;
  readonly levels: readonly Named[];
}

export async function raceableGames(): Promise<[RaceableGame, ...RaceableGame[]]> {
  const [first = notFound(), ...rest] = (await catalogues()).map(({ about, levels }) => ({
    about,
    levels: levels.filter(isRaceable).map(({ id, name }) => ({ id, name })),
  }));
  return [first, ...rest];
}

/** The levels that a new room starts with: those that its address asks for, or each game's first short one. */
export async function firstLevels(asked: string): Promise<(Named & { about: About })[]> {
  const found = await Promise.allSettled(
    asked.split(',', RACE_LIMITS.levels).map(async (address) => {
      const [game = '', id = ''] = address.split('/');
      const listing = await listingFor(game, id);
      return isRaceable(listing)
        ? [{ about: (await loadGame(game)).about, id, name: listing.name }]
        : [];
    }),
  );
  const wanted = found.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  if (wanted.length > 0) return wanted;
  return (await catalogues()).flatMap(({ about, levels: [level] }) =>
    level && !level.terms.long ? { about, id: level.id, name: level.name } : [],
  );
}
