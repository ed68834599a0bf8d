import { useSelector } from '@xstate/react';
import { use, type ReactNode } from 'react';
import { createActor } from 'xstate';
import { dropsScenery } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import { sceneryChart } from '@/machines/screens/scenery';
import { AttractContext } from './run-context';
import { useFrame } from './stage-context';

/** The frame rate is measured over this much play at a time. */
const STRETCH_MS = 1500;
/** A longer wait for a frame is a pause. */
const LONGEST_FRAME_MS = 200;

/** Finds out whether one game's scenery slows this device. Make it once, so that it outlasts a level. */
export class SceneryTrial {
  readonly actor = createActor(sceneryChart).start();
  private lastAt = 0;
  private ms = 0;
  private frames = 0;

  /** Each of a page's scenes reports the same frame, which counts once. */
  countFrame(at: number): void {
    const waited = at - this.lastAt;
    this.lastAt = at;
    if (waited === 0 || waited > LONGEST_FRAME_MS) return;
    this.ms += waited;
    this.frames++;
    if (this.ms < STRETCH_MS) return;
    const rate = (1000 * this.frames) / this.ms;
    this.ms = this.frames = 0;
    this.actor.send({ type: 'measured', rate });
  }
}

interface Props {
  readonly trial: SceneryTrial;
  readonly children: ReactNode;
}

/** Layers that play does not need, and that go if the device cannot keep its frame rate with them. */
export function Dispensable({ trial, children }: Props): ReactNode {
  const isDropped = useSelector(trial.actor, (state) => state.hasTag('dropped'));
  const mayDrop = useSlot(dropsScenery);
  // Five demos side by side say nothing of how one game will run.
  const isAttract = use(AttractContext);
  useFrame(() => {
    if (mayDrop && !isAttract) trial.countFrame(Number(document.timeline.currentTime));
  });
  return mayDrop && isDropped ? null : children;
}
