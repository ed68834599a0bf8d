import { useEffect } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import { playerName } from './profile';
import { LocalBoard } from './device-board';
import { useSlot } from './slot';

/** Sends a game's bests that were made before there was a name. */
export function useUnsentBests(catalogue: Catalogue): void {
  const name = useSlot(playerName);
  useEffect(() => {
    for (const level of catalogue.levels) new LocalBoard(catalogue, level).sendBests();
  }, [catalogue, name]);
}
