/**
 * Keeps one whole release for playing offline. A new release is fetched whole beside it, and takes
 * over only when no page of the old one would be left running.
 */

import { Serwist, type PrecacheEntry } from 'serwist';
import { partWith } from '@/lib/api/bundles';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import type { Files } from '@/lib/engine/course';
import { compression, decompressed } from './compression';
import { bundleUrl, RELEASE, RELEASE_HEADER, TAKE_OVER } from './release';

/** Supplied by the build. */
declare const PRECACHE: PrecacheEntry[];
declare const SHIPPED: Readonly<Record<string, readonly string[]>>;

/** The little that is used of a worker's scope, whose types cannot be loaded beside the DOM's. */
declare const self: {
  clients: { matchAll(options: { includeUncontrolled: true }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'message',
    listener: (event: { data: unknown; waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

const serwist = new Serwist({
  precacheEntries: PRECACHE,
  // Few at a time, so that a game that is being played keeps its frames.
  precacheOptions: {
    concurrency: 3,
    cleanURLs: false,
    ignoreURLParametersMatching: [],
    plugins: [compression],
  },
  clientsClaim: true,
  disableDevLogs: true,
});

/** A server may accept a connection and never answer. A stored page need not wait long for it. */
const DEADLINE_MS = { stored: 1000, other: 6000 };

/** Null if the server cannot be reached, or has not begun to answer in time. */
function fetchWithin(ms: number, request: Request): Promise<Response | null> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, ms, null));
  return Promise.race([fetch(request).catch(() => null), late]);
}

async function stored(address: string): Promise<Response | undefined> {
  const response = await serwist.matchPrecache(address);
  return response && decompressed(response);
}

/** The address under which a page is stored. All of a game's shipped levels share one page. */
function storedAs({ pathname }: URL): string {
  const [, game = '', level = ''] = /^\/play\/([^/]+)\/([^/]+)$/.exec(pathname) ?? [];
  const isShipped = Object.hasOwn(SHIPPED, game) && SHIPPED[game]?.includes(level);
  return isShipped ? ROUTES.play(game, CUSTOM_ID) : pathname;
}

// A stored page is the same whatever its query, such as `?demo`.
serwist.registerCapture(
  ({ request }) => request.mode === 'navigate',
  async ({ request, url }) =>
    (await stored(storedAs(url))) ??
    (await fetchWithin(DEADLINE_MS.other, request)) ??
    (await stored('/offline')) ??
    Response.error(),
);

// Level files are stored only in their game's bundles.
serwist.registerCapture(
  ({ url }) => url.pathname.startsWith('/levels/') && url.searchParams.get('release') === RELEASE,
  async ({ request, url }) => {
    const [game = '', ...names] = url.pathname.split('/').slice(2).map(decodeURIComponent);
    const file = names.join('/');
    const bundle = await stored(bundleUrl(game, partWith(file)));
    const text = ((await bundle?.json()) as Files | undefined)?.[file];
    return typeof text === 'string' ? new Response(text) : fetch(request);
  },
);

// Next navigates by fetching part of the new page. If that fetch fails, it loads the whole page.
serwist.registerCapture(
  ({ request }) => request.headers.has('RSC'),
  async ({ request, url }) => {
    const isStored = serwist.getPrecacheKeyForUrl(storedAs(url)) !== undefined;
    const part = await fetchWithin(isStored ? DEADLINE_MS.stored : DEADLINE_MS.other, request);
    return part?.headers.get(RELEASE_HEADER) === RELEASE ? part : new Response('', { status: 503 });
  },
);
serwist.addEventListeners();

async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length <= 1) await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOverIfAlone());
});
