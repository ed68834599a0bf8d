import { Piscina } from 'piscina';
import type { Painting } from '@/lib/api/previews';
import { Busy } from '../pacing';
import { setPainter } from './images';

/** A page of cards asks for 24 at once. */
const MOST_WAITING = 64;
const LIMIT_MS = 20_000;
/** The thread holds every game's art, so it ends when it has had nothing to do for this long. */
const IDLE_MS = 120_000;

/** Draws previews on a thread, so that none holds up a race. `filename` is `paint.tsx`, bundled. */
export function startPainting(filename: string): () => Promise<void> {
  const pool = new Piscina<Painting, Uint8Array>({
    filename,
    name: 'paint',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  // The picture on a thread that has failed is told why.
  pool.on('error', () => undefined);
  setPainter(async (painting) => {
    if (pool.queueSize >= MOST_WAITING) throw new Busy('Too many pictures are waiting to be drawn');
    const signal = AbortSignal.timeout(LIMIT_MS);
    return pool.run(painting, { signal }).catch((error: unknown) => {
      throw signal.aborted ? new Busy('The picture took too long to draw') : error;
    });
  });
  return () => pool.destroy();
}
