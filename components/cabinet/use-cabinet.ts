import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useStore } from 'zustand';
import type { GameView } from '@/components/stage/game-view';
import type { Stepper } from '@/components/xray/use-x-ray';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { meaningOf, REWIND, useControls, type Meaning } from '@/lib/browser/input/bindings';
import type { ButtonPad } from '@/lib/browser/input/button-pad';
import { usePadButtons } from '@/lib/browser/input/gamepads';
import { isForTheGame } from '@/lib/browser/input/keys';
import { usePad } from '@/lib/browser/input/use-pad';
import type { Finish, Session } from '@/lib/browser/session/session';
import { RETRY, type Input } from '@/lib/engine/input';
import { NEW_LEVEL_CUE, SAVE_CUE } from '@/lib/engine/world';
import {
  cabinetChart,
  OUTRO_MS,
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
  readonly pad: ButtonPad;
  /** Whether key and button presses go to the game just now, and not to the page. */
  readonly capture: boolean;
  readonly stepper: Stepper;
  send(event: CabinetEvent): void;
  /** For the restart icon. It does what the key does, but asks before it spends a life. */
  restart(): void;
}

const SCREENS = ['play', 'pause', 'game-over', 'victory'] as const;

/** What a key or a pad's button means to the screens. The chart ignores whatever does not apply. */
function eventFor(meaning: Meaning, state: CabinetState): CabinetEvent {
  if (meaning === 'pause' && state.hasTag('confirming')) return { type: 'cancelled' };
  if (meaning === 'pause') {
    return { type: state.matches({ pause: 'waiting' }) ? 'resumed' : 'paused' };
  }
  return { type: meaning === 'restart' && !state.matches('menu') ? 'restartAsked' : 'skipped' };
}

/** Runs a session under the screens' chart: presses and frames go in, and a screen comes out. */
export function useCabinet(
  session: Session,
  view: Pick<GameView, 'outroMs'>,
  opening: CabinetInput['opening'],
): Cabinet {
  const [finish, setFinish] = useState<Finish | null>(null);
  const onLastLife = useStore(
    session.run.store,
    ({ world }) => (session.game.status(world).lives ?? Infinity) <= 1,
  );
  const outroMs = (): number => view.outroMs?.(session.run.store.getState().world) ?? OUTRO_MS;
  const [state, send, actor] = useMachine(
    cabinetChart.provide({
      guards: {
        onLastLife: () => onLastLife,
        hasMuchToLose: () => session.isLong && !session.run.assist,
        restartsAtOnce: () => session.restartsAtOnce,
      },
      delays: { outro: outroMs },
      actions: {
        restartRun: () => session.restart(),
        loadRun: () => session.load(),
        retry: () => session.run.step(() => RETRY),
        rewindRun: () => session.rewind(),
        markAssisted: () => session.run.markStepped(),
        saveRun: () => session.save(),
        finishRun: () => setFinish(session.finish()),
      },
    }),
    { input: { titleLength: session.listing.name.length, long: session.isLong, opening } },
  );
  const screen = SCREENS.find((name) => state.matches(name)) ?? 'menu';
  const ticking = state.hasTag('ticking');

  const capture = screen === 'play' || state.matches({ pause: 'countdown' });
  const retry = session.isLong && ticking && !onLastLife;
  const pad = usePad(session.game, { capture, retry });
  useEffect(() => pad.forgetTaps(), [pad, ticking]);

  const source = (): Input => pad.sample();
  function report(): void {
    const { world, cues } = session.run.store.getState();
    if (world.outcome !== 'playing') send({ type: 'ended', won: world.outcome === 'won' });
    else if (cues.some(({ type }) => type === NEW_LEVEL_CUE)) send({ type: 'levelBegan' });
    else if (cues.some(({ type }) => type === SAVE_CUE)) send({ type: 'savePointPassed' });
  }
  useAnimationFrame(ticking, (elapsedMs) => {
    if (!actor.getSnapshot().hasTag('ticking')) return;
    session.run.frame(elapsedMs, source);
    report();
  });

  const isFrozen = state.matches({ play: 'frozen' });
  const stepper: Stepper = {
    isFrozen,
    canStep: isFrozen || state.matches({ play: 'running' }),
    warning: session.isDemo ? undefined : 'Either makes this run an assisted one.',
    toggle: () => send({ type: isFrozen ? 'thawed' : 'froze' }),
    step() {
      send({ type: 'froze' });
      session.run.step(source);
      report();
    },
  };

  const controls = useControls(session.game.about);
  const isBound = (code: string): boolean => controls.some(({ keys }) => keys.includes(code));
  const signal = (meaning: Meaning): void => send(eventFor(meaning, actor.getSnapshot()));
  useWindowEvent('keydown', (event) => {
    if (event.repeat || !isForTheGame(event)) return;
    if (event.code === REWIND.key && session.rewindLabel && !isBound(event.code))
      send({ type: 'rewindAsked' });
    else signal(meaningOf(event.code));
  });
  usePadButtons((button, isDown) => {
    // A dialog over the end screen may hold a recovery code, which a restart would lose.
    if (!isDown || document.querySelector('dialog[data-holds-input]')) return;
    if (button === REWIND.pad && session.rewindLabel) send({ type: 'rewindAsked' });
    else signal(button === 'Start' ? 'pause' : button === 'Back' ? 'restart' : 'other');
  });
  useWindowEvent('pointerdown', () => send({ type: 'skipped' }));
  useWindowEvent('blur', () => send({ type: 'lookedAway' }));
  useWindowEvent('visibilitychange', () => document.hidden && send({ type: 'lookedAway' }));
  useWindowEvent('gamepaddisconnected', () => send({ type: 'lookedAway' }));
  useWindowEvent('pagehide', ({ persisted }) => (persisted ? session.save() : session.leave()));
  useEffect(() => () => session.leave(), [session]);

  function restart(): void {
    const costsLife = session.game.status(session.run.store.getState().world).lives !== null;
    if (retry && costsLife) return send({ type: 'retryAsked' });
    if (retry) pad.tap(RETRY);
    signal('restart');
  }

  return { state, screen, finish, send, restart, pad, capture, stepper };
}
