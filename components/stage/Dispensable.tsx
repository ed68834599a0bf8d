import { useSelector } from '@xstate/react';
import { useRef, type ReactNode } from 'react';
import { createActor } from 'xstate';
import { dropsScenery } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import { sceneryChart } from '@/machines/screens/scenery';
import { useFrame } from './stage-context';

/** The frame rate is measured over this much play at a time. */
const STRETCH_MS = 1500;
/** A longer wait for a frame is a pause. */
const LONGEST_FRAME_MS = 200;

/** It outlasts a level, so that a device is tried once. */
const actor = createActor(sceneryChart).start();

/** Layers that play does not need, and that go if the device cannot keep its frame rate with them. */
export function Dispensable({ children }: { children: ReactNode }): ReactNode {
  const isDropped = useSelector(actor, (state) => state.hasTag('dropped'));
  const stretch = useRef({ lastAt: 0, ms: 0, frames: 0 });
  useFrame(() => {
    const { lastAt, ms, frames } = stretch.current;
    const now = performance.now();
    const isPause = now - lastAt > LONGEST_FRAME_MS;
    const next = isPause ? { ms, frames } : { ms: ms + now - lastAt, frames: frames + 1 };
    const isOver = next.ms >= STRETCH_MS;
    stretch.current = { lastAt: now, ...(isOver ? { ms: 0, frames: 0 } : next) };
    if (isOver) actor.send({ type: 'measured', rate: (1000 * next.frames) / next.ms });
  });
  return useSlot(dropsScenery) && isDropped ? null : children;
}
