import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import type { ButtonPad } from '@/lib/browser/input/button-pad';
import { msToTicks, type Racer } from '@/lib/api/races';
import { IDLE } from '@/lib/engine/input';
import type { OwnRun } from '@/lib/play/tape-run';
import type { RoundProps } from './room-props';

const SEND_EVERY_MS = 100;
/** With no frame for this long, the tab is hidden, and a timer keeps the run on the clock. */
const NO_FRAMES_MS = 500;
const AWAY_NOTE_MS = 5000;

/** Plays the own run on the race's clock, and streams it. It gives a note if the player has just been away. */
export function useRacing(
  { link, round, seat, live, own, run, now }: RoundProps & { own: Racer; run: OwnRun },
  pad: ButtonPad,
): string | undefined {
  const isRacing = own.entry?.state === 'racing';
  const heard = seat.round === round.id ? seat.heard : 0;
  // After a reload, the run must not go on until its earlier inputs have come back.
  const canPlay = (): boolean => (isRacing || run.isFinished) && run.tape.length >= heard;
  const raceMs = (): number => link.now() - round.startsAt;
  const framedAt = useRef(0);
  const send = (): void => link.stream(round.id, own.id, run.isFinished);

  useAnimationFrame(true, (elapsedMs) => {
    framedAt.current = performance.now();
    if (raceMs() < 0) pad.forgetTaps();
    live.frame(elapsedMs, raceMs(), canPlay() ? () => pad.sample() : undefined);
    if (run.isFinished && isRacing) send();
  });
  const beat = useEffectEvent(() => {
    if (!isRacing || !canPlay()) return;
    const isUnseen = performance.now() - framedAt.current > NO_FRAMES_MS;
    if (isUnseen && raceMs() > 0) run.follow(Math.floor(msToTicks(raceMs())), 0, () => IDLE);
    send();
  });
  useEffect(() => {
    const timer = setInterval(beat, SEND_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  const [away, setAway] = useState(() => {
    const isBack = heard > 0 && run.played === 0;
    return { since: now, until: isBack ? now : 0 };
  });
  useWindowEvent('visibilitychange', () => {
    const time = link.now();
    setAway(document.hidden ? { since: time, until: 0 } : { ...away, until: time });
  });
  const isJustBack = away.until > round.startsAt && now - away.until < AWAY_NOTE_MS;
  return isJustBack ? 'You are back in the race. The clock ran on while you were away.' : undefined;
}
