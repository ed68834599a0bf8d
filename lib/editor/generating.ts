import type { Generated } from '@/lib/engine/generator';
import type { Order } from '@/lib/games/generators';

/** Generates a level in a worker, which `signal` stops. */
export function generateInWorker(order: Order, signal: AbortSignal): Promise<Generated> {
  const worker = new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  worker.postMessage(order);
  return new Promise<Generated>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Generated>) => resolve(data));
    worker.addEventListener('error', ({ message }) =>
      reject(new Error(message || 'The generator did not load')),
    );
  }).finally(() => worker.terminate());
}
