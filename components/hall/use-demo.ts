import { useEffect, useEffectEvent, useRef, useState } from 'react';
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

/** Gives nothing if it stops being wanted before its level is read, which is the slow step. */
async function loadDemo(catalogue: Catalogue, isWanted: () => boolean): Promise<Demo | undefined> {
  const { id, attractLevel } = catalogue.about;
  if (!isWanted()) return undefined;
  preloadLevel(catalogue, attractLevel);
  const loaded = await loadGameWithView(id);
  const address = { game: loaded.game, catalogue, id: attractLevel };
  const solution = await fetchSolution(address);
  if (!isWanted()) return undefined;
  return { ...loaded, course: (await openLevel(address)).course, solution };
}

/**
 * Loads a demo while `mayLoad` is true, and keeps one that has come. `onSettled` is told once it has
 * come or failed.
 */
export function useDemo(
  catalogue: Catalogue,
  mayLoad: boolean,
  onSettled: () => void,
): Loaded<Demo | undefined> {
  const [isSettled, setIsSettled] = useState(false);
  const isWanted = mayLoad || isSettled;
  const wanted = useRef(false);
  useEffect(() => {
    wanted.current = isWanted;
    return () => void (wanted.current = false);
  }, [isWanted]);
  const loaded = useLoaded(`${catalogue.about.id} ${isWanted}`, () =>
    loadDemo(catalogue, () => wanted.current),
  );
  if (!isSettled && (loaded.value ?? loaded.error) !== undefined) setIsSettled(true);

  const report = useEffectEvent(onSettled);
  useEffect(() => {
    if (isSettled) report();
  }, [isSettled]);
  return loaded;
}
