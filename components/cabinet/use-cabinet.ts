import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useStore } from 'zustand';
import type { ButtonPad } from '@/lib/browser/input/button-pad';
import { isForTheGame } from '@/lib/browser/input/keys';
import { useKeyboard } from '@/lib/browser/input/use-keyboard';
import type { Finish, Session } from '@/lib/browser/session';
import { useAnimationFrame } from '@/lib/browser/use-animation-frame';
import { useWindowEvent } from '@/lib/browser/use-window-event';
import { STAGE_CUE } from '@/lib/engine/world';
import {
  cabinetChart,
  type CabinetEvent,
  type CabinetInput,
  type Screen,
} from '@/machines/screens/cabinet';

export type CabinetState = SnapshotFrom<typeof cabinetChart>;

export interface Cabinet {
  readonly state: CabinetState;
  readonly screen: Screen;
  /** The latest run to have ended. */
  readonly finish: Finish | null;
  /** The player's pad, while it is steering the run. */
  readonly pad: ButtonPad | null;
  send(event: CabinetEvent): void;
}

const SCREENS = ['play', 'pause', 'game-over', 'victory'] as const;

/** What a key means to the screens. The chart ignores whatever does not apply. */
function eventFor(code: string, state: CabinetState): CabinetEvent {
  if (code === 'Escape' && state.hasTag('confirming')) return { type: 'cancelled' };
  if (code === 'Escape' || code === 'KeyP') {
    return { type: state.matches({ pause: 'waiting' }) ? 'resumed' : 'paused' };
  }
  return { type: code === 'KeyR' && !state.matches('menu') ? 'restartAsked' : 'skipped' };
}

/** Runs a session under the screens' chart: keys and frames go in, and a screen comes out. */
export function useCabinet(session: Session, opening: CabinetInput['opening']): Cabinet {
  const [finish, setFinish] = useState<Finish | null>(null);
  const onLastLife = useStore(
    session.store,
    ({ world }) => (session.game.status(world).lives ?? Infinity) <= 1,
  );
  const [state, send, actor] = useMachine(
    cabinetChart.provide({
      guards: { onLastLife: () => onLastLife },
      actions: {
        restartRun: () => session.restart(),
        loadRun: () => session.load(),
        saveRun: () => session.save(),
        finishRun: () => setFinish(session.finish()),
      },
    }),
    { input: { titleLength: session.listing.name.length, long: session.isLong, opening } },
  );
  const screen = SCREENS.find((name) => state.matches(name)) ?? 'menu';
  const ticking = state.hasTag('ticking');

  const capture = screen === 'play' || state.matches({ pause: 'countdown' });
  const pad = useKeyboard(session.game, {
    capture,
    retry: session.isLong && ticking && !onLastLife,
  });
  useEffect(() => pad.forgetTaps(), [pad, ticking]);

  useAnimationFrame(ticking, (elapsedMs) => {
    if (!actor.getSnapshot().hasTag('ticking')) return;
    session.store.getState().frame(elapsedMs, session.script ?? (() => pad.sample()));
    const { world, cues } = session.store.getState();
    if (world.outcome !== 'playing') send({ type: 'ended', won: world.outcome === 'won' });
    else if (cues.some(({ type }) => type === STAGE_CUE)) send({ type: 'stageBegan' });
  });

  useWindowEvent('keydown', (event) => {
    if (!event.repeat && isForTheGame(event)) send(eventFor(event.code, actor.getSnapshot()));
  });
  useWindowEvent('pointerdown', () => send({ type: 'skipped' }));
  useWindowEvent('blur', () => send({ type: 'lookedAway' }));
  useWindowEvent('visibilitychange', () => document.hidden && send({ type: 'lookedAway' }));
  useWindowEvent('pagehide', () => session.save());
  useEffect(() => () => session.save(), [session]);

  return { state, screen, finish, send, pad: ticking && !session.isDemo ? pad : null };
}
