import { useEffect } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import { account } from './account';
import { LevelHistory } from './level-history';
import { playerName } from './profile';
import { useSlot } from './slot';

/** Queues the bests of some games that the outbox does not have, as after saves were imported. */
export function useUnsentBests(catalogues: Catalogue | readonly Catalogue[]): void {
  const name = useSlot(playerName);
  const player = useSlot(account)?.id;
  useEffect(() => {
    for (const { about, levels } of [catalogues].flat()) {
      for (const level of levels) new LevelHistory(about.id, level).sendBests();
    }
  }, [catalogues, name, player]);
}
