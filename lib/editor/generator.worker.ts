/** Generates a level off the main thread. It is cancelled by being terminated. */

import { generateLevel, type Order } from '@/lib/games/generators';

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  // Thrown outside the promise, an error reaches the page as the worker's own.
  generateLevel(data).then((made) => postMessage(made), reportError);
});
