import { useEffect, useEffectEvent, useState } from 'react';
import { loadGameWithView, type LoadedGame } from '@/components/games';
import { preloadLevel } from '@/components/games/preload';
import type { Catalogue } from '@/lib/api/catalogue';
import { useLoaded, type Loaded } from '@/lib/browser/hooks/use-loaded';
import { fetchSolution, openLevel } from '@/lib/browser/levels/open-level';
import type { Course } from '@/lib/engine/course';
import type { Hold } from '@/lib/engine/input';

/** A game, with the level and the solution that its cabinet plays. */
export interface Demo extends LoadedGame {
  readonly course: Course;
  readonly solution: readonly Hold[];
}

async function loadDemo(catalogue: Catalogue): Promise<Demo> {
  const { id, attractLevel } = catalogue.about;
  preloadLevel(catalogue, attractLevel);
  const loaded = await loadGameWithView(id);
  const address = { game: loaded.game, catalogue, id: attractLevel };
  const [{ course }, solution] = await Promise.all([openLevel(address), fetchSolution(address)]);
  return { ...loaded, course, solution };
}

/** Starts loading a demo when `mayLoad` is first true. `onSettled` is told once it has come or failed. */
export function useDemo(
  catalogue: Catalogue,
  mayLoad: boolean,
  onSettled: () => void,
): Loaded<Demo | undefined> {
  const [hasBegun, setHasBegun] = useState(false);
  if (mayLoad && !hasBegun) setHasBegun(true);
  const loaded = useLoaded(`${catalogue.about.id} ${hasBegun}`, async () =>
    hasBegun ? loadDemo(catalogue) : undefined,
  );
  const isSettled = (loaded.value ?? loaded.error) !== undefined;
  const report = useEffectEvent(onSettled);
  useEffect(() => {
    if (isSettled) report();
  }, [isSettled]);
  return loaded;
}
