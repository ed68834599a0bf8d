import type { World } from '@/lib/engine/world';
import type { RunState } from '@/lib/play/run-store';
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
const ghostIn = (sprites: readonly Sprite[], index: number): Sprite[] =>
  sprites
    .filter(({ entity }) => entity === 'player')
    .map((sprite) => ({
      ...sprite,
      id: `ghost ${index}`,
      entity: 'ghost',
      opacity: GHOST_OPACITY * (sprite.opacity ?? 1),
    }));

/** Holds the sprites of a run's last two ticks, so that each tick is described only once. */
export class SpriteCache<W extends World> {
  private last: TickSprites | undefined;

  constructor(private readonly describe: Describe<W>) {}

  spritesAt(run: RunState<W>): TickSprites {
    const { attempt, clock, ghosts } = run;
    const last = this.last?.attempt === attempt ? this.last : undefined;
    if (last?.clock === clock) return last;
    const everyone = (moment: 'world' | 'previous'): readonly Sprite[] => [
      ...ghosts.flatMap((ghost) => ghostIn(this.describe(ghost[moment], clock), ghost.index)),
      ...this.describe(run[moment], clock),
    ];
    const earlier = last?.clock === clock - 1 ? last.now : everyone('previous');
    const before = new Map(earlier.map((sprite) => [sprite.id, sprite]));
    return (this.last = { attempt, clock, now: everyone('world'), before });
  }
}
