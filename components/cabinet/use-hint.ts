import { useStore } from 'zustand';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { ScreenProps } from './screen-props';

/** A player is stuck after this many restarts and rewinds, or this long in one try. */
const STUCK = { setbacks: 3, ticks: 60 * TICKS_PER_SECOND };

/** The level's hint once the player seems stuck, and until then nothing. */
export function useHint({ session, view }: Pick<ScreenProps, 'session' | 'view'>): string {
  return useStore(session.run.store, ({ world }) => {
    const isStuck = session.setbacks >= STUCK.setbacks || world.tick >= STUCK.ticks;
    return isStuck && !session.isDemo ? (view.hint?.(world) ?? '') : '';
  });
}
