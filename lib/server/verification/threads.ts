import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { Budget } from '@/lib/engine/replay';
import type { RerunTask, RerunResult } from './rerun';
import type { Verifier } from './verify';

export interface Lane {
  readonly threads: number;
  /** How many runs may wait for a thread. */
  readonly queue: number;
  /** How long a run may take, waiting included. */
  readonly limitMs: number;
}

/** Long runs have a lane of their own, so that a short one never waits behind them. */
const LANES = {
  short: { threads: Math.min(availableParallelism(), 4), queue: 128, limitMs: 20_000 },
  long: { threads: 1, queue: 4, limitMs: 120_000 },
} as const;

/** A run that turns out to need more than this starts again in the long lane. */
const SHORT_RUN: Budget = { ticks: 5 * 60 * TICKS_PER_SECOND, entityTicks: 1_000_000 };
const SHORT_TEXT = 512 * 1024;

/** Pages and boards get a busy core first. Elsewhere than on Linux this would slow the whole process. */
const NICENESS = process.platform === 'linux' ? 10 : 0;

export interface Threads {
  readonly verify: Verifier;
  isWorking(): boolean;
  close(): Promise<void>;
}

function openLane(filename: string, { threads, queue, limitMs }: Lane): Threads {
  const pool = new Piscina<RerunTask, RerunResult>({
    filename,
    name: 'rerun',
    minThreads: threads,
    maxThreads: threads,
    niceIncrement: NICENESS,
  });
  // The run on a thread that has failed is told why.
  pool.on('error', () => undefined);
  let admitted = 0;
  return {
    async verify(task) {
      if (admitted >= threads + queue) return { busy: 'Too many runs are waiting to be verified' };
      admitted++;
      const signal = AbortSignal.timeout(limitMs);
      try {
        return await pool.run(task, { signal });
      } catch (error) {
        if (!signal.aborted) throw error;
        return { busy: `The run was not verified within the limit of ${limitMs / 1000} seconds` };
      } finally {
        admitted--;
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
  lanes: Readonly<Record<keyof typeof LANES, Lane>> = LANES,
): Threads {
  const short = openLane(filename, lanes.short);
  const long = openLane(filename, lanes.long);
  return {
    async verify(task) {
      if (textLength(task) > SHORT_TEXT) return long.verify(task);
      const verdict = await short.verify({ ...task, budget: SHORT_RUN });
      return 'refused' in verdict && verdict.refused === 'too-large' ? long.verify(task) : verdict;
    },
    isWorking: () => short.isWorking() || long.isWorking(),
    close: async () => void (await Promise.all([short.close(), long.close()])),
  };
}
