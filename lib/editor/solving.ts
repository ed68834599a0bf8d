import type { Files } from '@/lib/engine/course';
import type { Hold } from '@/lib/engine/input';
import type { Progress } from '@/lib/engine/solver';

export interface SolverRequest {
  readonly game: string;
  readonly files: Files;
  /** The pack that the level is in, for the game to review first. */
  readonly pack?: Files;
  readonly seconds: number;
}

export type SolverReport =
  | ({ readonly type: 'searching' } & Progress)
  | { readonly type: 'reviewed'; readonly warnings: readonly string[] }
  | { readonly type: 'found'; readonly route: readonly Hold[] }
  | { readonly type: 'notFound'; readonly timeUp: boolean }
  | { readonly type: 'failed'; readonly cause: string };

/** Starts the solver in a worker, and returns the function that stops it. */
export function startSolver(
  question: SolverRequest,
  hear: (report: SolverReport) => void,
): () => void {
  const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<SolverReport>) => {
    if (data.type !== 'searching' && data.type !== 'reviewed') worker.terminate();
    hear(data);
  });
  worker.addEventListener('error', ({ message }) =>
    hear({ type: 'failed', cause: message || 'The solver did not load' }),
  );
  worker.postMessage(question);
  return () => worker.terminate();
}
