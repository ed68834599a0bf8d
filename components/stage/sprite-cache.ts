import type { World } from '@/lib/engine/world';
import type { GhostMotion, RunState } from '@/lib/play/run-store';
import type { Sprite } from './sprite';
import type { Point } from './viewport';

/** Whether a sprite at a point would be drawn. */
export type Sees = (point: Point) => boolean;

/**
 * Every sprite of a world, the first at the back. `clock` is for animations. It may leave out any but
 * the player's that `sees` says no to.
 */
export type Describe<W> = (world: W, clock: number, sees: Sees) => readonly Sprite[];

interface TickSprites extends Pick<RunState, 'attempt' | 'clock'> {
  readonly now: readonly Sprite[];
  /** A tick earlier, by id. */
  readonly before: ReadonlyMap<Sprite['id'], Sprite>;
}

const GHOST_OPACITY = 0.6;

/** Labels take turns at these heights, so that those of ghosts who run together can be read. */
const LABEL_RISES = [3, 13, 23];
const LONGEST_LABEL = 10;
const LETTER_SIZE = 7;
const NO_ART = { width: 0, height: 0, paths: [] };

const shortened = (name: string): string => Array.from(name).slice(0, LONGEST_LABEL).join('');

/** A ghost's sprites: only its player, drawn faintly, and its name at the scale of its art. */
function ghostIn(sprites: readonly Sprite[], { index, label }: GhostMotion): Sprite[] {
  const player = sprites.find(({ entity }) => entity === 'player');
  if (!player) return [];
  const scale = Math.max(1, Math.round(Math.abs(player.scaleY ?? 1)));
  const rise = player.art.height + (LABEL_RISES[index % LABEL_RISES.length] ?? 0);
  const name = { id: `name ${index}`, entity: 'name', art: NO_ART, label: shortened(label) };
  const opacity = GHOST_OPACITY * (player.opacity ?? 1);
  return [
    { ...player, id: `ghost ${index}`, entity: 'ghost', opacity },
    { ...player, ...name, y: player.y - rise * scale, scaleX: scale, scaleY: scale, opacity: 0.85 },
  ];
}

/** Leaves out each name that would be written over an earlier one. */
function withoutOverlaps(sprites: readonly Sprite[]): Sprite[] {
  const names = sprites.filter(({ label }) => label !== undefined);
  function overlap(a: Sprite, b: Sprite): boolean {
    const letters = ((a.label?.length ?? 0) + (b.label?.length ?? 0)) / 2;
    const letter = LETTER_SIZE * (a.scaleX ?? 1);
    return Math.abs(a.x - b.x) < letters * letter && Math.abs(a.y - b.y) < letter;
  }
  const hidden = names.filter((name, place) =>
    names.slice(0, place).some((other) => overlap(name, other)),
  );
  return sprites.filter((sprite) => !hidden.includes(sprite));
}

/** Holds the sprites of a run's last two ticks, so that each tick is described only once. */
export class SpriteCache<W extends World> {
  private last: TickSprites | undefined;

  constructor(private readonly describe: Describe<W>) {}

  spritesAt(run: RunState<W>, sees: Sees): TickSprites {
    const { attempt, clock, ghosts } = run;
    const last = this.last?.attempt === attempt ? this.last : undefined;
    if (last?.clock === clock) return last;
    const everyone = (moment: 'world' | 'previous'): readonly Sprite[] => [
      ...withoutOverlaps(
        ghosts.flatMap((ghost) =>
          ghostIn(
            this.describe(ghost[moment], clock, () => false),
            ghost,
          ),
        ),
      ),
      ...this.describe(run[moment], clock, sees),
    ];
    const earlier = last?.clock === clock - 1 ? last.now : everyone('previous');
    const before = new Map(earlier.map((sprite) => [sprite.id, sprite]));
    return (this.last = { attempt, clock, now: everyone('world'), before });
  }
}
