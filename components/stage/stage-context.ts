import { createContext, use, useEffectEvent, useLayoutEffect } from 'react';
import type { RunState } from '@/lib/play/run-store';
import type { World } from '@/lib/engine/world';
import type { Point, Size, Viewport } from './viewport';

/** One picture: the run as published, and where the camera is. */
export interface Frame<W extends World = World> extends RunState<W> {
  /** The top left corner of the view. */
  readonly camera: Point;
  /** Ticks since the last frame, fractions included. */
  readonly elapsed: number;
}

export interface StageApi {
  readonly viewport: Viewport;
  readonly bounds: Size;
  /** Calls the listener with the latest frame, and then with each new one. */
  watch(listener: (frame: Frame) => void): () => void;
  shake(pixels: number): void;
}

export const StageContext = createContext<StageApi | null>(null);

export function useStage(): StageApi {
  const stage = use(StageContext);
  if (!stage) throw new Error('This must be drawn inside a Stage');
  return stage;
}

/** Draws outside React, once a frame. This is how things move without re-rendering. */
export function useFrame<W extends World>(draw: (frame: Frame<W>) => void): void {
  const stage = useStage();
  const handle = useEffectEvent(draw);
  useLayoutEffect(() => stage.watch((frame) => handle(frame as Frame<W>)), [stage]);
}
