import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { eachTick, type Hold, type Input } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';
import type { GhostMotion, Ghosts } from './run-store';

/** A finished run, to play beside the player's own. */
export interface Ghost {
  /** What is written over it. */
  readonly label: string;
  /** The same level as the player's, under the rules version of the ghost's run. */
  readonly course: Course;
  readonly holds: readonly Hold[];
  readonly invincible?: boolean;
}

/** Plays a ghost in a world of its own. */
export class GhostRun {
  world: World;
  previous: World;
  private readonly inputs: readonly Input[];

  constructor(
    private readonly game: Game,
    readonly ghost: Ghost,
  ) {
    this.inputs = [...eachTick(ghost.holds)];
    this.previous = this.world = this.firstWorld();
  }

  /** Plays to a tick, or as near to it as the inputs go. An earlier tick is reached from the start. */
  playTo(tick: number): void {
    if (tick < this.world.tick) this.previous = this.world = this.firstWorld();
    const { game, world } = this;
    while (world.tick < tick) {
      const input = world.outcome === 'playing' ? this.inputs[world.tick] : undefined;
      if (input === undefined) {
        // It stands still, so there is no movement to draw between ticks.
        this.previous = world;
        return;
      }
      if (world.tick === tick - 1) this.previous = game.copy(world);
      advance(game, world, input);
    }
  }

  private firstWorld(): World {
    const { course, invincible } = this.ghost;
    return this.game.start(course, { seed: rankedSeed(course), invincible });
  }
}

/** Whether a rival's player can be drawn in another's world. */
export const isInSight = (game: Game, rival: World, world: World): boolean =>
  Boolean(game.about.hasGhosts) && game.status(rival).levelIndex === game.status(world).levelIndex;

/** Of all ghosts together. When a long run is continued they catch up over several frames. */
const MOST_TICKS_A_FRAME = 2400;

/** Keeps some ghosts in step with a run. */
export function ghostsOf(game: Game, runs: readonly GhostRun[]): Ghosts {
  return (world, clock) =>
    runs.flatMap((run, index): GhostMotion[] => {
      const from = clock < run.world.tick ? 0 : run.world.tick;
      run.playTo(Math.min(clock, from + Math.ceil(MOST_TICKS_A_FRAME / runs.length)));
      const motion = { world: run.world, previous: run.previous, index, label: run.ghost.label };
      return isInSight(game, run.world, world) ? [motion] : [];
    });
}
