import type { BundlePart } from '@/lib/api/bundles';

/** The fingerprint of the sources that this build was made from. Empty under `npm run dev`. */
export const RELEASE = process.env.NEXT_PUBLIC_RELEASE ?? '';

/** A page asks for its own release's levels, so it never gets another's from a cache. */
export function levelUrl(game: string, file: string): string {
  return `/levels/${game}/${file.split('/').map(encodeURIComponent).join('/')}?release=${RELEASE}`;
}

export function bundleUrl(game: string, part: BundlePart, release: string = RELEASE): string {
  return `/bundles/${game}/${part}?release=${release}`;
}

/** Every answer of the server names its release in this header. See `next.config.js`. */
export const RELEASE_HEADER = 'X-Statecade-Release';

/** The hall sends this to a new service worker that is waiting, since a reload there loses nothing. */
export const TAKE_OVER = 'take-over';
