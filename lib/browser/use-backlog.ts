import { useEffect } from 'react';
import type { Catalogue } from '@/lib/engine/catalogue';
import { playerName } from './saves/profile';
import { LocalBoard } from './saves/runs';
import { useSlot } from './saves/slot';

/** Sends a game's bests that were made before there was a name. */
export function useBacklog(catalogue: Catalogue): void {
  const name = useSlot(playerName);
  useEffect(() => {
    for (const level of catalogue.levels) new LocalBoard(catalogue, level).sendBests();
  }, [catalogue, name]);
}
