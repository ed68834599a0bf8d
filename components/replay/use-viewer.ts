import { useMachine } from '@xstate/react';
import type { SnapshotFrom } from 'xstate';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { isShortcut } from '@/lib/browser/input/keys';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { Playback } from '@/lib/play/playback';
import { SPEEDS, viewerChart, type ViewerEvent } from '@/machines/screens/viewer';

export interface Transport {
  readonly playback: Playback;
  readonly state: SnapshotFrom<typeof viewerChart>;
  send(event: ViewerEvent): void;
}

const SKIP_TICKS = 5 * TICKS_PER_SECOND;

function eventFor(code: string, tick: number, speed: number): ViewerEvent | undefined {
  const speedAt = (offset: number): number =>
    SPEEDS[SPEEDS.findIndex((each) => each === speed) + offset] ?? speed;
  const events: Readonly<Record<string, ViewerEvent>> = {
    Space: { type: 'toggled' },
    ArrowLeft: { type: 'sought', tick: tick - SKIP_TICKS },
    ArrowRight: { type: 'sought', tick: tick + SKIP_TICKS },
    Comma: { type: 'stepped', ticks: -1 },
    Period: { type: 'stepped', ticks: 1 },
    ArrowDown: { type: 'speedPicked', speed: speedAt(-1) },
    ArrowUp: { type: 'speedPicked', speed: speedAt(1) },
    KeyR: { type: 'sought', tick: 0 },
  };
  return events[code];
}

/** Runs a playback under the viewer's chart. */
export function useViewer(playback: Playback): Transport {
  const [state, send] = useMachine(
    viewerChart.provide({
      guards: { atEnd: () => playback.isAtEnd },
      actions: { seek: (_, tick) => playback.seek(tick), move: (_, ticks) => playback.move(ticks) },
    }),
  );
  const { speed } = state.context;

  useAnimationFrame(state.hasTag('ticking'), (elapsedMs) => {
    playback.frame(elapsedMs, speed);
    if (playback.isAtEnd) send({ type: 'ranOut' });
  });
  useWindowEvent('keydown', (event) => {
    const meant = eventFor(event.code, playback.tick, speed);
    const focus = event.target instanceof Element ? event.target : null;
    if (!meant || isShortcut(event) || focus?.matches('[type=text]:read-write')) return;
    event.preventDefault();
    if (!event.repeat || meant.type !== 'toggled') send(meant);
  });
  // Space always plays and pauses. As it comes up it would also click the focused button.
  useWindowEvent('keyup', (event) => event.code === 'Space' && event.preventDefault());
  useWindowEvent('pointerup', () => send({ type: 'released' }));
  useWindowEvent('pointercancel', () => send({ type: 'released' }));
  useWindowEvent('visibilitychange', () => document.hidden && send({ type: 'lookedAway' }));

  return { playback, state, send };
}
