import type { Game } from './game';
import type { Hold, Input } from './input';
import type { LevelInfo } from './level';
import { checkLimit, LIMITS } from './limits';
import type { Outcome, World } from './world';

export interface Result {
  readonly outcome: Outcome;
  readonly ticks: number;
  readonly score: number;
  readonly jumps: number;
  /** The badges that a win has earned, if it has earned any. */
  readonly badges?: readonly string[];
}

/** Plays one tick. Live play, replays and the solver all come through here. */
export function advance<W extends World>(game: Game<LevelInfo, W>, world: W, input: Input): void {
  world.tick++;
  world.pressed = input & ~world.held;
  world.held = input;
  world.cues = [];
  game.step(world);
}

export function checkWork(entityTicks: number, most: number): void {
  checkLimit('The run', entityTicks, most, 'entity-ticks');
}

/** Plays until the inputs or the game end, refusing a run that is more than `maxWork` entity-ticks. */
export function play<W extends World>(
  game: Game<LevelInfo, W>,
  world: W,
  holds: readonly Hold[],
  maxWork: number = LIMITS.entityTicks,
  afterTick?: () => void,
): W {
  let work = 0;
  for (const { input, ticks } of holds) {
    for (let tick = 0; tick < ticks; tick++) {
      if (world.outcome !== 'playing') return world;
      advance(game, world, input);
      checkWork((work += game.population(world)), maxWork);
      afterTick?.();
    }
  }
  return world;
}

export function resultOf<W extends World>(game: Game<LevelInfo, W>, world: W): Result {
  const { outcome, tick, score } = world;
  const result = { outcome, ticks: tick, score, jumps: game.status(world).jumps };
  const badges = outcome === 'won' ? game.badges?.earnedIn(world) : undefined;
  return badges?.length ? { ...result, badges } : result;
}

/** Whether a run has only its ending left to play, such as the last life's explosion. */
export function isDecided<W extends World>(game: Game<LevelInfo, W>, world: W): boolean {
  if (world.outcome !== 'playing') return false;
  return game.status(world).lives === 0 || Boolean(game.isWinCertain?.(world));
}
