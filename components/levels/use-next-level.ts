import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { useSaves } from '@/lib/browser/saves/slot';

/** The first level that this device has not won. When it has won them all, the last campaign. */
export function useNextLevel(catalogue: Catalogue): Listing | undefined {
  const { levels } = catalogue;
  const isNew = (level: Listing): boolean => !new LevelHistory(catalogue.about.id, level).isWon;
  return useSaves(() => levels.find(isNew) ?? levels.at(-1), levels[0]);
}
