import { LocalBoard } from '@/lib/browser/saves/device-board';
import { useSaves } from '@/lib/browser/saves/slot';
import type { Catalogue, Listing } from '@/lib/api/catalogue';

/** The first level that this device has not won. When it has won them all, the campaign. */
export function useNextLevel(catalogue: Catalogue): Listing | undefined {
  const { levels } = catalogue;
  const isNew = (level: Listing): boolean =>
    !new LocalBoard(catalogue, level).runs.read().some(({ won }) => won);
  return useSaves(() => levels.find(isNew) ?? levels.at(-1), levels[0]);
}
