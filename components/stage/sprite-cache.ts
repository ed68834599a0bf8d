import type { RunState } from '@/lib/play/run-store';
import type { World } from '@/lib/engine/world';
import type { Sprite } from './sprite';

/** Every sprite of a world, the first at the back. `clock` is for animations. */
export type Describe<W> = (world: W, clock: number) => readonly Sprite[];

interface TickSprites extends Pick<RunState, 'attempt' | 'clock'> {
  readonly now: readonly Sprite[];
  /** A tick earlier, by id. */
  readonly before: ReadonlyMap<Sprite['id'], Sprite>;
}

const GHOST_OPACITY = 0.6;

/** A ghost's sprites: only its player, drawn faintly. */
const ghostIn = (sprites: readonly Sprite[]): Sprite[] =>
  sprites
    .filter(({ entity }) => entity === 'player')
    .map((sprite) => ({
      ...sprite,
      id: 'ghost',
      entity: 'ghost',
      opacity: GHOST_OPACITY * (sprite.opacity ?? 1),
    }));

/** Holds the sprites of a run's last two ticks, so that each tick is described only once. */
export class SpriteCache<W extends World> {
  private last: TickSprites | undefined;

  constructor(private readonly describe: Describe<W>) {}

  spritesAt({ world, previous, ghost, attempt, clock }: RunState<W>): TickSprites {
    const last = this.last?.attempt === attempt ? this.last : undefined;
    if (last?.clock === clock) return last;
    const everyone = (own: W, rival: W | undefined): readonly Sprite[] =>
      rival
        ? [...ghostIn(this.describe(rival, clock)), ...this.describe(own, clock)]
        : this.describe(own, clock);
    const earlier = last?.clock === clock - 1 ? last.now : everyone(previous, ghost?.previous);
    const before = new Map(earlier.map((sprite) => [sprite.id, sprite]));
    return (this.last = { attempt, clock, now: everyone(world, ghost?.world), before });
  }
}
