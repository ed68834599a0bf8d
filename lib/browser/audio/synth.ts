import type { Tone } from './score';

const ATTACK_SECONDS = 0.004;
const PULSE_HARMONICS = 32;

/** Plays tones through Web Audio. */
export class Synth<Context extends BaseAudioContext = AudioContext> {
  /** Where everything is mixed. A limiter follows it, so that a busy moment does not clip. */
  readonly output: GainNode;
  private readonly noise: AudioBuffer;
  private readonly pulse: PeriodicWave;

  constructor(readonly context: Context) {
    this.output = new GainNode(context, { gain: 0.7 });
    this.noise = this.makeNoise();
    this.pulse = this.makePulse();
    this.output.connect(new DynamicsCompressorNode(this.context)).connect(this.context.destination);
  }

  /** `at` is on the context's clock. */
  play(tone: Tone, at: number, into: AudioNode = this.output): void {
    const start = at + (tone.delaySeconds ?? 0);
    const end = start + tone.seconds;
    const { source, pitch, out } = this.voice(tone);
    pitch.setValueAtTime(tone.hz, start);
    if (tone.toHz) pitch.exponentialRampToValueAtTime(tone.toHz, end);

    const envelope = new GainNode(this.context, { gain: 0 });
    const sustain = tone.wave === 'noise' ? 0.25 : 0.65;
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.volume, start + ATTACK_SECONDS)
      .linearRampToValueAtTime(tone.volume * sustain, start + tone.seconds * 0.6)
      .linearRampToValueAtTime(0, end);
    out.connect(envelope).connect(into);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }

  private voice({ wave }: Tone): {
    source: AudioScheduledSourceNode;
    pitch: AudioParam;
    out: AudioNode;
  } {
    if (wave === 'noise') {
      const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
      const filter = new BiquadFilterNode(this.context, { type: 'lowpass', Q: 4 });
      return { source, pitch: filter.frequency, out: source.connect(filter) };
    }
    const shape = wave === 'pulse' ? { periodicWave: this.pulse } : { type: wave };
    const source = new OscillatorNode(this.context, shape);
    return { source, pitch: source.frequency, out: source };
  }

  private makeNoise(): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
    const samples = new Float32Array(sampleRate).map(() => Math.random() * 2 - 1);
    buffer.copyToChannel(samples, 0);
    return buffer;
  }

  /** The Fourier series of a pulse that is high for a quarter of its period. */
  private makePulse(): PeriodicWave {
    const real = Array.from({ length: PULSE_HARMONICS }, (_, n) =>
      n === 0 ? 0 : Math.sin((n * Math.PI) / 4) / n,
    );
    return new PeriodicWave(this.context, { real });
  }
}
