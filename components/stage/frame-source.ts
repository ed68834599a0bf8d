import type { RunState, RunStore } from '@/lib/play/run-store';
import type { World } from '@/lib/engine/world';
import { Camera, type Focus } from './camera';
import type { Frame, StageApi } from './stage-context';
import { between, snap, type Size, type Viewport } from './viewport';

/** Turns each state that a run publishes into a frame with a camera position, for one `Stage`. */
export class FrameSource<W extends World> implements StageApi {
  private readonly camera = new Camera();
  private readonly listeners = new Set<(frame: Frame) => void>();
  private frame: Frame<W>;

  constructor(
    private readonly store: RunStore<W>,
    readonly viewport: Viewport,
    readonly bounds: Size,
    private readonly focus: ((world: W) => Focus) | undefined,
    private readonly steady: boolean,
  ) {
    this.frame = this.frameOf({ ...store.getState(), cues: [] }, 0);
  }

  /** Follows the run until the returned function is called. */
  start(): () => void {
    return this.store.subscribe((state, before) => {
      const restarted = state.attempt !== before.attempt;
      if (restarted) this.camera.cut();
      const elapsed = state.clock + state.fraction - before.clock - before.fraction;
      this.frame = this.frameOf(state, restarted ? 0 : Math.max(0, elapsed));
      for (const listener of this.listeners) listener(this.frame);
    });
  }

  watch(listener: (frame: Frame) => void): () => void {
    this.listeners.add(listener);
    listener({ ...this.frame, cues: [], elapsed: 0 });
    return () => this.listeners.delete(listener);
  }

  shake(pixels: number): void {
    if (!this.steady) this.camera.shake(pixels);
  }

  private frameOf(state: RunState<W>, elapsed: number): Frame<W> {
    const { viewport, bounds } = this;
    const now = this.focus?.(state.world) ?? { x: 0, y: 0, lead: 0 };
    const focus = { ...now, ...between(this.focus?.(state.previous), now, state.fraction) };
    const corner = this.camera.follow(focus, elapsed, viewport, bounds);
    const tremor = this.camera.tremor(elapsed, state.clock);
    const camera = {
      x: snap(corner.x + tremor.x, viewport),
      y: snap(corner.y + tremor.y, viewport),
    };
    return { ...state, camera, elapsed };
  }
}
