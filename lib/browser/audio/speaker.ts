/** The page's one sound output. Where there is none, or not yet, everything here is silent. */

import { effectsVolume, musicVolume } from '../saves/profile';
import { voiceSteps, type Sound, type Tone, type Tune } from './score';
import { Synth } from './synth';

/** Notes are queued this far ahead, so that a busy main thread does not make the music stumble. */
const LOOKAHEAD_SECONDS = 0.3;
const QUEUE_EVERY_MS = 80;
/** Music sits under the effects. */
export const MUSIC_GAIN = 0.6;

let synth: Synth | undefined;

/**
 * On iOS the silent switch mutes Web Audio unless the page asks for playback. That also stops the
 * player's own music, so a player who has turned the arcade's down keeps the default.
 */
function chooseSession(): void {
  const { audioSession }: Navigator & { audioSession?: { type: string } } = navigator;
  if (audioSession) audioSession.type = musicVolume.read() > 0 ? 'playback' : 'auto';
}

/** Starts the output, or revives it after an interruption. Browsers allow that only after a gesture. */
export function wakeSpeaker(): void {
  try {
    chooseSession();
    if (!synth || synth.context.state === 'closed') synth = new Synth(new AudioContext());
    if (synth.context.state !== 'running') synth.context.resume().catch(() => undefined);
  } catch {
    // No audio device, or no Web Audio: play goes on in silence.
  }
}

const awake = (): Synth | undefined => (synth?.context.state === 'running' ? synth : undefined);

/** Squared, since that is nearer to how loud a slider's positions sound. */
const at = (volume: number, tone: Tone): Tone => ({
  ...tone,
  volume: tone.volume * volume * volume,
});

export function playSound(sound: Sound): void {
  const speaker = awake();
  const volume = speaker ? effectsVolume.read() : 0;
  if (volume > 0)
    for (const tone of sound) speaker?.play(at(volume, tone), speaker.context.currentTime);
}

/** It goes through a gain node because iOS ignores an audio element's own volume. */
function playRecording(url: string): () => void {
  const mediaElement = Object.assign(new Audio(url), { loop: true });
  let bus: GainNode | undefined;

  const timer = setInterval(() => {
    const speaker = awake();
    if (!speaker) return;
    clearInterval(timer);
    bus = new GainNode(speaker.context, { gain: MUSIC_GAIN * musicVolume.read() ** 2 });
    new MediaElementAudioSourceNode(speaker.context, { mediaElement }).connect(bus);
    bus.connect(speaker.output);
    // A browser may refuse it, or not know its format: play goes on in silence.
    mediaElement.play().catch(() => undefined);
  }, QUEUE_EVERY_MS);

  return () => {
    clearInterval(timer);
    mediaElement.pause();
    bus?.disconnect();
  };
}

/** Loops a tune from its start, and returns the function that stops it. */
export function playTune({ voices, stepsPerSecond, recording }: Tune): () => void {
  if (recording) return playRecording(recording);
  const parts = voices.map((voice) => voiceSteps(voice, stepsPerSecond));
  let bus: GainNode | undefined;
  let step = 0;
  let due = 0;

  const timer = setInterval(() => {
    const speaker = awake();
    if (!speaker) return;
    const now = speaker.context.currentTime;
    if (bus?.context !== speaker.context) {
      bus = new GainNode(speaker.context, { gain: MUSIC_GAIN });
      bus.connect(speaker.output);
      due = now;
    }
    const volume = musicVolume.read();
    for (due = Math.max(due, now); due < now + LOOKAHEAD_SECONDS; due += 1 / stepsPerSecond) {
      for (const part of parts) {
        const tone = part[step % part.length];
        if (tone && volume > 0) speaker.play(at(volume, tone), due, bus);
      }
      step++;
    }
  }, QUEUE_EVERY_MS);

  return () => {
    clearInterval(timer);
    bus?.disconnect();
  };
}
