/** Browsers store a cached answer uncompressed, so the service worker compresses each one itself. */

import type { SerwistPlugin } from 'serwist';

/** Marks a compressed answer, and holds its true type. Chromium would compile one that claimed to be a script. */
const TYPE_HEADER = 'X-Statecade-Type';

const TEXT_TYPE = /^text\/|javascript|json/;

export function compressed(response: Response): Response {
  const type = response.headers.get('Content-Type') ?? '';
  if (!response.body || !TEXT_TYPE.test(type) || !('CompressionStream' in globalThis))
    return response;
  const headers = new Headers(response.headers);
  headers.delete('Content-Encoding');
  headers.delete('Content-Length');
  headers.set('Content-Type', 'application/gzip');
  headers.set(TYPE_HEADER, type);
  return new Response(response.body.pipeThrough(new CompressionStream('gzip')), { headers });
}

/** An answer that was stored as it came is given back as it is. */
export function decompressed(stored: Response): Response {
  const type = stored.headers.get(TYPE_HEADER);
  if (!stored.body || type === null) return stored;
  const headers = new Headers(stored.headers);
  headers.delete(TYPE_HEADER);
  headers.set('Content-Type', type);
  return new Response(stored.body.pipeThrough(new DecompressionStream('gzip')), { headers });
}

export const compression: SerwistPlugin = {
  // This replaces Serwist's own check, so it must also refuse an error, which fails the installation.
  cacheWillUpdate: ({ response }) => (response.ok ? compressed(response) : null),
  cachedResponseWillBeUsed: ({ cachedResponse }) => cachedResponse && decompressed(cachedResponse),
};
