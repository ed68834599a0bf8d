import { useSyncExternalStore } from 'react';
import { motion } from './profile';
import { useSlot } from './slot';

const query = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

function subscribe(listener: () => void): () => void {
  const list = query();
  list.addEventListener('change', listener);
  return () => list.removeEventListener('change', listener);
}

/** Whether the player asks for less motion, or else their system does. Nothing moves on the server. */
export function useReducedMotion(): boolean {
  const chosen = useSlot(motion);
  const system = useSyncExternalStore(
    subscribe,
    () => query().matches,
    () => true,
  );
  return chosen === 'system' ? system : chosen === 'reduced';
}
