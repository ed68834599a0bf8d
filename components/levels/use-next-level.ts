import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { useSaves } from '@/lib/browser/saves/slot';

/**
 * The featured campaign, or else the first level, that this device has not won. When it has won them
 * all, the last campaign.
 */
export function useNextLevel(catalogue: Catalogue): Listing | undefined {
  const { levels, about } = catalogue;
  const offered = [...levels.filter(({ id }) => id === about.featured?.id), ...levels];
  const isNew = (level: Listing): boolean => !new LevelHistory(about.id, level).isWon;
  return useSaves(() => offered.find(isNew) ?? levels.at(-1), offered[0]);
}
