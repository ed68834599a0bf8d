/** The registry of level generators. It is apart from that of the games, so that no play page loads one. */

import { generate, type Generated, type LevelGenerator } from '@/lib/engine/generator';
import { loadGame } from './index';

const GENERATORS: Readonly<Record<string, () => Promise<LevelGenerator>>> = {
  pizza: async () => (await import('./pizza/generator')).generator,
  windows: async () => (await import('./windows/generator')).generator,
  giselda: async () => (await import('./giselda/generator')).generator,
  invaders: async () => (await import('./invaders/generator')).generator,
  runner: async () => (await import('./runner/generator')).generator,
};

/** Plain data, so that it can cross to a thread. */
export interface Order {
  readonly game: string;
  /** 32 bits. */
  readonly seed: number;
  readonly difficulty: number;
}

/** Makes and proves a level, which takes seconds. It is the entry of the threads that do so. */
export async function generateLevel({ game: id, seed, difficulty }: Order): Promise<Generated> {
  const game = await loadGame(id);
  const load = GENERATORS[id];
  if (!load) throw new Error(`${game.about.title} has no generator`);
  return generate(game, await load(), seed, difficulty);
}
