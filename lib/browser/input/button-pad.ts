import type { Tilt } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT, UP, type Input } from '@/lib/engine/input';

const AXES = [LEFT | RIGHT, UP | DOWN];

/** Gathers presses and releases, which come at any time, into one input a tick. */
export class ButtonPad {
  /** By what holds them (a key, say), oldest first. Two keys may hold one button. */
  private readonly held = new Map<string, Input>();
  /** Pressed since the last tick. These count even if they are already up again. */
  private fresh = IDLE;
  private last = IDLE;
  private readonly leaning = new Map<string, Tilt>();
  private slid = { x: 0, y: 0 };
  private readonly sources = new Set<() => Input>();

  /** Adds what a source gives to each tick's input, until the returned function is called. */
  attach(source: () => Input): () => void {
    this.sources.add(source);
    return () => this.sources.delete(source);
  }

  /** A holder, such as a key or a thumb, holds one button at a time. */
  press(holder: string, button: Input): void {
    if (this.held.get(holder) === button) return;
    if (!(this.down() & button)) this.fresh |= button;
    this.held.set(holder, button);
  }

  /** A press that is over at once. */
  tap(button: Input): void {
    this.fresh |= button;
  }

  /** Leans the second stick, until the holder is released. */
  steer(holder: string, tilt: Tilt): void {
    this.leaning.set(holder, tilt);
  }

  /** A thumb's movement, in CSS pixels. */
  slide({ x, y }: Tilt): void {
    this.slid = { x: this.slid.x + x, y: this.slid.y + y };
  }

  /** The second stick, where the later of two opposite keys wins, and the sliding since last asked. */
  takeSteering(): { tilt: Tilt; slid: Tilt } {
    const tilts = [...this.leaning.values()];
    const along = (axis: keyof Tilt): number =>
      tilts.findLast((tilt) => tilt[axis] !== 0)?.[axis] ?? 0;
    const { slid } = this;
    this.slid = { x: 0, y: 0 };
    return { tilt: { x: along('x'), y: along('y') }, slid };
  }

  release(holder: string): void {
    this.held.delete(holder);
    this.leaning.delete(holder);
  }

  /** Releases every holder whose name begins with a word, such as `touch`. */
  releaseAllOf(kind: string): void {
    for (const holder of this.held.keys()) if (holder.startsWith(`${kind} `)) this.release(holder);
  }

  releaseAll(): void {
    this.held.clear();
    this.leaning.clear();
    this.forgetTaps();
  }

  /** Drops presses that are over, such as those made in a menu. */
  forgetTaps(): void {
    this.fresh = IDLE;
    this.slid = { x: 0, y: 0 };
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
