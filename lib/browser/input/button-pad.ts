import { DOWN, IDLE, LEFT, RIGHT, UP, type Input } from '@/lib/engine/input';

const AXES = [LEFT | RIGHT, UP | DOWN];

/** Gathers presses and releases, which come at any time, into one input a tick. */
export class ButtonPad {
  /** By what holds them (a key, say), oldest first. Two keys may hold one button. */
  private readonly held = new Map<string, Input>();
  /** Pressed since the last tick. These count even if they are already up again. */
  private fresh = IDLE;
  private last = IDLE;
  private readonly sources = new Set<() => Input>();

  /** Adds what a source gives to each tick's input, until the returned function is called. */
  attach(source: () => Input): () => void {
    this.sources.add(source);
    return () => this.sources.delete(source);
  }

  /** A holder that slides onto another button lets go of its first. */
  press(holder: string, button: Input): void {
    if (this.held.get(holder) === button) return;
    if (!(this.down() & button)) this.fresh |= button;
    this.held.set(holder, button);
  }

  release(holder: string): void {
    this.held.delete(holder);
  }

  releaseAll(): void {
    this.held.clear();
    this.forgetTaps();
  }

  /** Drops presses that are over, such as those made in a menu. */
  forgetTaps(): void {
    this.fresh = IDLE;
  }

  /** The input of the next tick. */
  sample(): Input {
    // A button let go and pressed again within a tick is up for this tick and down for the next.
    const repeated = this.fresh & this.last;
    this.last = (this.down() | this.fresh) & ~repeated;
    this.fresh = repeated;
    return [...this.sources].reduce((input, source) => input | source(), this.last);
  }

  /** Of two opposite directions, the later press wins. */
  private down(): Input {
    let input = IDLE;
    for (const button of this.held.values()) {
      input = (input & ~(AXES.find((axis) => axis & button) ?? IDLE)) | button;
    }
    return input;
  }
}
