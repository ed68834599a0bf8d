import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { RerunTask, RerunResult } from './rerun';
import type { Verifier } from './verify';

export interface Lane {
  readonly threads: number;
  /** How many runs may wait for a thread. One counts once more for each MiB of its text. */
  readonly queue: number;
  /** How long a run may take, waiting included. */
  readonly limitMs: number;
  /** For work that can wait. Its thread gives way to all others, and runs only while it is needed. */
  readonly isBackground?: true;
}

/** Long runs and attempts have lanes of their own, so that a short run never waits behind them. */
const LANES = {
  short: { threads: Math.min(availableParallelism(), 4), queue: 128, limitMs: 20_000 },
  long: { threads: 1, queue: 32, limitMs: 120_000 },
  attempts: { threads: 1, queue: 64, limitMs: 20_000, isBackground: true },
} as const;

/** The short lane takes no more than this, and a run that overstays starts again in the long one. */
const SHORT_RUN = { ticks: 5 * 60 * TICKS_PER_SECOND, text: 512 * 1024, ms: 1500 };

/** Without a limit, a thread keeps its garbage until it holds gigabytes. */
const HEAP_MIB = 256;

const BACKGROUND = { minThreads: 0, idleTimeout: 60_000, niceIncrement: 15 };

export interface Threads {
  readonly verify: Verifier;
  isWorking(): boolean;
  close(): Promise<void>;
}

function openLane(filename: string, lane: Lane): Threads {
  const { threads, queue, limitMs, isBackground } = lane;
  const pool = new Piscina<RerunTask, RerunResult>({
    filename,
    name: 'rerun',
    minThreads: threads,
    maxThreads: threads,
    ...(isBackground && BACKGROUND),
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB, maxYoungGenerationSizeMb: 8 },
  });
  // The run on a thread that has failed is told why.
  pool.on('error', () => undefined);
  let admitted = 0;
  return {
    async verify(task) {
      if (admitted >= threads + queue) return { busy: 'Too many runs are waiting to be verified' };
      const weight = 1 + (textLength(task) >> 20);
      admitted += weight;
      const signal = AbortSignal.timeout(limitMs);
      try {
        return await pool.run(task, { signal });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') {
          return {
            refused: 'too-large',
            message: `The level is over the limit of ${HEAP_MIB} MiB of memory`,
          };
        }
        if (!signal.aborted) throw error;
        return { busy: `The run was not verified within the limit of ${limitMs / 1000} seconds` };
      } finally {
        admitted -= weight;
      }
    },
    isWorking: () => admitted > 0,
    close: () => pool.destroy(),
  };
}

function textLength({ level, replay }: RerunTask): number {
  return Object.values(level.files).reduce((sum, text) => sum + text.length, replay.inputs.length);
}

/** Starts threads that verify runs. `filename` is `rerun.ts`, bundled. */
export function startThreads(
  filename: string,
  lanes: Partial<Record<keyof typeof LANES, Lane>> = {},
): Threads {
  const short = openLane(filename, lanes.short ?? LANES.short);
  const long = openLane(filename, lanes.long ?? LANES.long);
  const attempts = openLane(filename, lanes.attempts ?? LANES.attempts);
  return {
    async verify(task) {
      if (task.isAttempt) return attempts.verify(task);
      const isShort = task.ticks <= SHORT_RUN.ticks && textLength(task) <= SHORT_RUN.text;
      const verdict = isShort && (await short.verify({ ...task, mostMs: SHORT_RUN.ms }));
      return verdict && !('overstayed' in verdict) ? verdict : long.verify(task);
    },
    isWorking: () => short.isWorking() || long.isWorking(),
    close: async () => void (await Promise.all([short.close(), long.close(), attempts.close()])),
  };
}
