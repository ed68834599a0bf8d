/** Samples of generated levels, and measures of how hard they are. */

import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { DIFFICULTIES, type Generated } from '@/lib/engine/generator';
import { generateLevel, type Order } from '@/lib/games/generators';

export interface Sample extends Generated, Order {
  readonly cpuSeconds: number;
}

export const EACH_DIFFICULTY = Array.from({ length: DIFFICULTIES.hardest }, (_, at) => at + 1);

export async function sampleOf(order: Order): Promise<Sample> {
  const before = process.cpuUsage();
  const generated = await generateLevel(order);
  const { user, system } = process.cpuUsage(before);
  // Lets a test's worker answer its runner between levels.
  await new Promise((resolve) => setImmediate(resolve));
  return { ...order, ...generated, cpuSeconds: (user + system) / 1e6 };
}

/** The levels of seeds 0 and up, which take the difficulties in turn. */
export async function samplesOf(game: string, count: number): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (let seed = 0; seed < count; seed++) {
    samples.push(await sampleOf({ game, seed, difficulty: (seed % DIFFICULTIES.hardest) + 1 }));
  }
  return samples;
}

/** How long the simulated person plays for each win, lost tries included. */
export function secondsPerWin(samples: readonly Generated[]): number {
  const tries = samples.flatMap((sample) => sample.tries);
  const ticks = tries.reduce((sum, each) => sum + each.ticks, 0);
  return ticks / TICKS_PER_SECOND / tries.filter(({ outcome }) => outcome === 'won').length;
}
