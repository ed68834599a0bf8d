import { useEffect } from 'react';
import type { Catalogue } from '@/lib/engine/catalogue';
import { playerName } from './saves/profile';
import { LocalBoard } from './saves/runs';
import { useSlot } from './saves/slot';
import { useWindowEvent } from './use-window-event';

function sendBacklog(catalogue: Catalogue): void {
  for (const level of catalogue.levels) new LocalBoard(catalogue, level).sendBests();
}

/** Sends a game's bests that were made before there was a name, or while the server was away. */
export function useBacklog(catalogue: Catalogue): void {
  const name = useSlot(playerName);
  useEffect(() => sendBacklog(catalogue), [catalogue, name]);
  useWindowEvent('online', () => sendBacklog(catalogue));
}
