import { Piscina } from 'piscina';
import type { Generated } from '@/lib/engine/generator';
import type { Order } from '@/lib/games/generators';
import { setGenerate, catchUp } from './generation';

const WAKE_EVERY_MS = 20_000;
const IDLE_MS = 5000;
/** Pages and verification come first, but a busy machine still gets its day made. */
const NICENESS = 6;
const HEAP_MIB = 768;

/** Calls `catchUp` now and then, with a thread to generate on, and gives the way to stop. `filename` is `generators.ts`, bundled. */
export function startGeneration(filename: string): () => Promise<void> {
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
  const timer = setInterval(() => void catchUp(), WAKE_EVERY_MS);
  void catchUp();
  return () => {
    isStopped = true;
    clearInterval(timer);
    return pool.destroy();
  };
}
