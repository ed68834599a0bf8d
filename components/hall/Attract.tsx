import { useState, type ReactElement } from 'react';
import { AttractContext, RunContext } from '@/components/stage/run-context';
import { createRunStore, scriptedInput } from '@/lib/play/run-store';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import type { Demo } from './use-demo';

/** How long the end of a run stays up before it begins again. */
const REST_TICKS = 70;

interface Props extends Demo {
  /** When false it is a still. */
  readonly playing: boolean;
}

/** A game playing its stored solution over and over, in silence. */
export function Attract({ game, view, course, solution, playing }: Props): ReactElement {
  const [store] = useState(() => createRunStore(game, course));
  const [script, setScript] = useState(() => scriptedInput(solution));

  useAnimationFrame(playing, (elapsedMs) => {
    const { frame, restart, world, clock } = store.getState();
    if (clock < world.tick + REST_TICKS) return frame(elapsedMs, script);
    restart();
    setScript(() => scriptedInput(solution));
  });

  return (
    <RunContext value={store}>
      <AttractContext value>
        <view.Scene />
      </AttractContext>
    </RunContext>
  );
}
