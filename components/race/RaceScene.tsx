import { memo, type ReactElement } from 'react';
import type { GameView } from '@/components/stage/game-view';
import { RunContext } from '@/components/stage/run-context';
import type { RunStore } from '@/lib/play/run-store';

/** Memoised, so that a new running order does not draw the game again. */
export const RaceScene = memo(function RaceScene(props: {
  view: GameView;
  store: RunStore;
}): ReactElement {
  return (
    <RunContext value={props.store}>
      <props.view.Scene />
    </RunContext>
  );
});
