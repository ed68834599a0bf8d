import { useState, type ReactElement } from 'react';
import type { Cartridge } from '@/components/games';
import { RunContext } from '@/components/stage/run-context';
import { createRunStore, scriptedInput } from '@/lib/browser/run-store';
import { useAnimationFrame } from '@/lib/browser/use-animation-frame';
import type { Course } from '@/lib/engine/course';
import type { Hold } from '@/lib/engine/input';

/** How long the end of a run stays up before it begins again. */
const REST_TICKS = 70;

interface Props extends Cartridge {
  readonly course: Course;
  readonly solution: readonly Hold[];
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
      <view.Scene />
    </RunContext>
  );
}
