import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { RunState, RunStore } from '@/lib/play/run-store';
import type { Figures } from '@/lib/engine/ranking';
import type { World } from '@/lib/engine/world';

/** The run that a scene draws. Whoever provides it pairs it with that game's scene. */
export const RunContext = createContext<RunStore | null>(null);

export function useRunStore<W extends World>(): RunStore<W> {
  const store = use(RunContext);
  if (!store) throw new Error('A scene must be drawn inside a RunContext');
  return store as RunStore<W>;
}

/** Re-renders when the selected value changes, which for a primitive is seldom. */
export function useWorld<W extends World, Value>(select: (world: W) => Value): Value {
  return useStore(useRunStore<W>(), (state: RunState<W>) => select(state.world));
}

/** The device's best run of the level, for a HUD. */
export const BestContext = createContext<Figures | undefined>(undefined);

export function useBest(): Figures | undefined {
  return use(BestContext);
}

/** Whether the scene is one of the hall's demos. */
export const AttractContext = createContext(false);
