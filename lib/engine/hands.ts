import type { Game } from './game';
import { record, type Hold, type Input } from './input';
import type { LevelInfo } from './level';
import { advance } from './run';
import { SHORTEST_HOLD_TICKS } from './solver/search';
import type { World } from './world';

/** Plays a world for a simulated player and records it, never changing the input sooner than hands can. */
export class Hands<W extends World> {
  constructor(
    private readonly game: Game<LevelInfo, W>,
    readonly world: W,
    private readonly played: Hold[] = [],
  ) {}

  /** The inputs so far. The last is as long as any other, though the run may have ended within it. */
  get holds(): Hold[] {
    return this.played.map(({ input, ticks }) => ({
      input,
      ticks: Math.max(ticks, SHORTEST_HOLD_TICKS),
    }));
  }

  /** Whether the last input has been held for long enough to be changed. */
  get isFree(): boolean {
    return (this.played.at(-1)?.ticks ?? Infinity) >= SHORTEST_HOLD_TICKS;
  }

  /** Plays some ticks, with `wanted` from the moment that the hands are free. */
  press(wanted: Input, ticks = 1): void {
    for (let tick = 0; tick < ticks && this.world.outcome === 'playing'; tick++) {
      const input = this.isFree ? wanted : this.world.held;
      advance(this.game, this.world, input);
      record(this.played, input);
    }
  }

  /** Hands on a copy of the world, to try something out. Their record begins with the last hold. */
  fork(): Hands<W> {
    return new Hands(this.game, this.game.copy(this.world), this.played.slice(-1));
  }
}
