import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { GameView } from '@/components/stage/game-view';
import type { Sound, Tune } from '@/lib/browser/audio/score';
import { playSound, playTune, wakeSpeaker } from '@/lib/browser/audio/speaker';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { usePadButtons } from '@/lib/browser/input/gamepads';
import { soundOn } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import type { RunStore } from '@/lib/play/run-store';
import type { CabinetState } from './use-cabinet';

const COUNTDOWN_BEEP: Sound = [{ wave: 'square', hz: 660, seconds: 0.07, volume: 0.12 }];

interface Mix {
  /** True plays whichever tune the game chooses. */
  readonly music: Tune | boolean;
  readonly effects: boolean;
}

/** Plays a run's music and the sounds of its cues, as the sound switch allows. */
export function useGameSound(view: GameView, store: RunStore, { music, effects }: Mix): void {
  const on = useSlot(soundOn);
  useWindowEvent('keydown', wakeSpeaker);
  useWindowEvent('pointerup', wakeSpeaker);
  usePadButtons(wakeSpeaker);
  useEffect(() => {
    // A click on an earlier page of the site also allows sound to start.
    if (navigator.userActivation?.hasBeenActive) wakeSpeaker();
  }, []);

  const inPlay = useStore(store, ({ world }) =>
    world.outcome === 'playing' ? view.tune(world) : null,
  );
  const tune = music === true ? inPlay : music;
  useEffect(() => (on && tune ? playTune(tune) : undefined), [on, tune]);

  useEffect(() => {
    if (!on || !effects) return;
    return store.subscribe(({ cues }) => {
      for (const type of new Set(cues.map((cue) => cue.type))) playSound(view.sounds[type] ?? []);
    });
  }, [on, effects, store, view]);
}

/** Plays a sound whenever it, or `cue`, changes. */
export function useSting(sound: Sound | undefined, cue?: number): void {
  const on = useSlot(soundOn);
  useEffect(() => {
    if (on && sound) playSound(sound);
  }, [on, sound, cue]);
}

/** Beeps for each of the last three numbers of a countdown. */
export function useCountdownBeep(count: number): void {
  useSting(count > 0 && count <= 3 ? COUNTDOWN_BEEP : undefined, count);
}

/** A cabinet's music and sound effects, for each screen. */
export function useSound(view: GameView, store: RunStore, state: CabinetState): void {
  const music = state.matches('menu') ? view.titleTune : state.matches('play');
  useGameSound(view, store, { music, effects: true });
  const verdict = view.sounds[state.context.won ? 'won' : 'lost'];
  useSting(state.matches({ play: 'outro' }) ? verdict : undefined);
  useCountdownBeep(state.matches({ pause: 'countdown' }) ? state.context.count : 0);
}
