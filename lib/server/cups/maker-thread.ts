import { Piscina } from 'piscina';
import type { Generated } from '@/lib/engine/generator';
import type { Order } from '@/lib/games/generators';
import { setGenerate, wakeMaker } from './maker';

const WAKE_EVERY_MS = 20_000;
const IDLE_MS = 5000;
/** Pages and verification come first, but a busy machine still gets its day made. */
const NICENESS = 6;
const HEAP_MIB = 768;

/** Keeps the maker at work on a thread of its own, and gives the way to stop. `filename` is `generators.ts`, bundled. */
export function startMaker(filename: string): () => Promise<void> {
  const pool = new Piscina<Order, Generated>({
    filename,
    name: 'generateLevel',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
  });
  // The job on a thread that has failed is told why.
  pool.on('error', () => undefined);
  let isStopped = false;
  // A job that is cut short by the stop never ends, so that its seed is not taken to have failed.
  const never = new Promise<never>(() => undefined);
  setGenerate((order) =>
    isStopped
      ? never
      : pool.run(order).catch((error: unknown) => (isStopped ? never : Promise.reject(error))),
  );
  const timer = setInterval(() => void wakeMaker(), WAKE_EVERY_MS);
  void wakeMaker();
  return () => {
    isStopped = true;
    clearInterval(timer);
    return pool.destroy();
  };
}
