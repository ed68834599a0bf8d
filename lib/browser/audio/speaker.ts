/** The page's one sound output. Where there is none, or not yet, everything here is silent. */

import { voiceSteps, type Sound, type Tune } from './score';
import { Synth } from './synth';

/** Notes are queued this far ahead, so that a busy main thread does not make the music stumble. */
const LOOKAHEAD_SECONDS = 0.3;
const QUEUE_EVERY_MS = 80;

let synth: Synth | undefined;

/** Starts or revives the output. Browsers allow that only after a key press or a tap. */
export function wakeSpeaker(): void {
  try {
    synth ??= new Synth();
    if (synth.context.state !== 'running') synth.context.resume().catch(() => undefined);
  } catch {
    // No audio device, or no Web Audio: play goes on in silence.
  }
}

const awake = (): Synth | undefined => (synth?.context.state === 'running' ? synth : undefined);

export function playSound(sound: Sound): void {
  const speaker = awake();
  for (const tone of sound) speaker?.play(tone, speaker.context.currentTime);
}

/** Loops a tune from its start, and returns the function that stops it. */
export function playTune({ voices, stepsPerSecond }: Tune): () => void {
  const parts = voices.map((voice) => voiceSteps(voice, stepsPerSecond));
  let bus: GainNode | undefined;
  let step = 0;
  let due = 0;

  const timer = setInterval(() => {
    const speaker = awake();
    if (!speaker) return;
    const now = speaker.context.currentTime;
    if (!bus) {
      bus = new GainNode(speaker.context, { gain: 0.6 });
      bus.connect(speaker.output);
    }
    for (due = Math.max(due, now); due < now + LOOKAHEAD_SECONDS; due += 1 / stepsPerSecond) {
      for (const part of parts) {
        const tone = part[step % part.length];
        if (tone) speaker.play(tone, due, bus);
      }
      step++;
    }
  }, QUEUE_EVERY_MS);

  return () => {
    clearInterval(timer);
    bus?.disconnect();
  };
}
