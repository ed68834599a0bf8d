import { useEffect } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import { LevelHistory } from './level-history';
import { playerName } from './profile';
import { useSlot } from './slot';

/** Sends a game's bests that were made before there was a name. */
export function useUnsentBests(catalogue: Catalogue): void {
  const name = useSlot(playerName);
  useEffect(() => {
    for (const level of catalogue.levels) new LevelHistory(catalogue.about.id, level).sendBests();
  }, [catalogue, name]);
}
