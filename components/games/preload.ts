import type { Catalogue } from '@/lib/api/catalogue';
import { fetchLevelFiles } from '@/lib/browser/levels/shipped-files';
import { loadGameWithView } from '.';

/** Starts fetching a game's code and a shipped level's files together. Whatever needs them reports a failure. */
export function preloadLevel({ about, levels }: Catalogue, id: string): void {
  const listing = levels.find((level) => level.id === id);
  void Promise.allSettled([
    loadGameWithView(about.id),
    listing && fetchLevelFiles(about.id, listing),
  ]);
}
