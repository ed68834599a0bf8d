import type { SavedProgress } from '../saves/local-board';
import type { Slot } from '../saves/slot';

/** One tab's hold on a saved run. Another tab may save the same level, and is never undone. */
export class SavedRun {
  constructor(
    private readonly slot: Slot<SavedProgress | null>,
    /** What this tab last loaded or saved. Anything else in the slot is another tab's. */
    private ours: SavedProgress | null,
  ) {}

  /** If another tab has saved since, the run that has gone further is kept. */
  save(progress: SavedProgress): void {
    if (progress.ticks === (this.ours?.ticks ?? 0)) return;
    this.slot.update((stored) =>
      stored && !this.isOurs(stored) && stored.ticks > progress.ticks ? stored : progress,
    );
    this.ours = progress;
  }

  /** Removes the save of a run that has ended. */
  close(): void {
    if (this.ours) this.slot.update((stored) => (this.isOurs(stored) ? null : stored));
  }

  private isOurs(stored: SavedProgress | null): boolean {
    return stored?.inputs === this.ours?.inputs;
  }
}
