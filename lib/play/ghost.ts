import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { advance } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';
import type { InputStream } from './input-stream';

export interface Motion<W extends World = World> {
  /** The rules change this in place, so select values from it, never the world itself. */
  readonly world: W;
  /** The world a tick ago. Drawing goes `fraction` of the way from it to `world`. */
  readonly previous: W;
}

/** A run to play beside the player's own. */
export interface Ghost {
  /** The same level as the player's, under the rules version of the ghost's run. */
  readonly course: Course;
  readonly inputs: InputStream;
  readonly invincible?: boolean;
}

export interface GhostMotion<W extends World = World> extends Motion<W> {
  /** The ghost's place in the list that the run was started with. */
  readonly index: number;
}

/** Plays a ghost in a world of its own. It waits for inputs that are late, and then catches up. */
export class GhostRun {
  private readonly world: World;
  private previous: World;

  constructor(
    private readonly game: Game,
    private readonly ghost: Ghost,
  ) {
    const { course, invincible } = ghost;
    this.world = game.start(course, { seed: rankedSeed(course), invincible });
    this.previous = game.copy(this.world);
  }

  get motion(): Motion {
    return { world: this.world, previous: this.previous };
  }

  /** Plays on to a tick, or as near to it as the inputs go. */
  playTo(tick: number): void {
    const { game, world, ghost } = this;
    while (world.tick < tick) {
      const input = world.outcome === 'playing' ? ghost.inputs.after(world.tick) : undefined;
      if (input === undefined) {
        // It stands still, so there is no movement to draw between ticks.
        this.previous = world;
        return;
      }
      if (world.tick === tick - 1) this.previous = game.copy(world);
      advance(game, world, input);
    }
  }
}
