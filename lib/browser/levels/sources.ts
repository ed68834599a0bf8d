/** How the browser gets each kind of level. */

import { earlierTextFile, solutionFile, type Catalogue } from '@/lib/api/catalogue';
import { kindOf, type LevelKind, type LevelSource } from '@/lib/api/level-source';
import type { LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { parseReplay, type Replay } from '@/lib/engine/replay';
import { fetchGeneratedSolution, fetchLevelText } from '../network/api';
import { fetchPublished } from '../network/community';
import { fetchLevelFile, fetchLevelFiles } from './shipped-files';

export interface LevelAddress {
  readonly game: Game;
  readonly catalogue: Catalogue;
  readonly id: string;
  /** What follows the `#` of the page's address, which is where a custom level is named. */
  readonly fragment?: string;
}

export interface BrowserLevelSource extends LevelSource<LevelAddress> {
  /** The winning run that is kept with the level. */
  solution?(address: LevelAddress): Promise<Replay>;
}

/** These are static files, so the service worker has them offline. */
const shipped: BrowserLevelSource = {
  async text({ catalogue: { about, levels }, id }, hash) {
    const listing = levels.find((level) => level.id === id);
    if (!listing) throw new Error(`${about.title} has no such level`);
    if (hash !== undefined && hash !== listing.hash) {
      return JSON.parse(await fetchLevelFile(about.id, earlierTextFile(id, hash))) as LevelText;
    }
    return { files: await fetchLevelFiles(about.id, listing) };
  },
  solution: async ({ game, id }) =>
    parseReplay(JSON.parse(await fetchLevelFile(game.about.id, solutionFile(id)))),
};

const host: BrowserLevelSource = {
  text: ({ game, id }, hash) => fetchLevelText(game.about.id, id, hash),
};

const generated: BrowserLevelSource = {
  ...host,
  solution: ({ game, id }) => fetchGeneratedSolution(game.about.id, id),
};

const SOURCES: Readonly<Record<LevelKind, BrowserLevelSource>> = {
  shipped,
  host,
  published: { ...host, solution: async ({ id }) => (await fetchPublished(id)).replay },
  daily: generated,
  fresh: generated,
  custom: {
    text: async ({ game, fragment }) =>
      (await import('./custom')).customText(game, new URLSearchParams(fragment)),
  },
};

export const sourceOf = (id: string): BrowserLevelSource => SOURCES[kindOf(id)];
