/** What the service worker is told about a built release. */

import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { PrecacheEntry } from 'serwist';
import { BUNDLE_PARTS } from '@/lib/api/bundles';
import { ROUTES } from '@/lib/api/routes';
import { bundleUrl } from '@/lib/browser/offline/release';
import { GAME_IDS } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';

/** These are rendered for each request, so a manifest names their scripts. */
const RENDERED_PAGES = ['page', 'play/[game]/[level]/page'];

/** Next's own routes, the charts' downloads, and the bundles, which are stored under other addresses. */
const NOT_PAGES = /^\/(_|charts\/|bundles\/)/;

/** A manifest writes a chunk's folder apart from its name, so chunks are looked for by name alone. */
const AROUND_NAMES = /["'\\/?]/;

async function filesIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  return found
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)))
    .map((file) => file.split(path.sep).join('/'));
}

async function jsonAt<Shape>(file: string): Promise<Shape> {
  return JSON.parse(await readFile(file, 'utf8')) as Shape;
}

/** The scripts and style sheets that the stored pages name, and those that these name in turn. */
async function chunksInUse(built: string): Promise<Set<string>> {
  const pages = (await filesIn(path.join(built, 'server/app')))
    .filter((file) => file.endsWith('.html'))
    .concat(RENDERED_PAGES.map((page) => `${page}_client-reference-manifest.js`));
  const names = new Set(await filesIn(path.join(built, 'static/chunks')));
  const files = new Set(pages.map((page) => `server/app/${page}`));
  // The loop also visits what is added during it.
  for (const file of files) {
    const text = await readFile(path.join(built, file), 'utf8');
    for (const word of text.split(AROUND_NAMES))
      if (names.has(word)) files.add(`static/chunks/${word}`);
  }
  // Only a browser too old to run the arcade fetches the polyfills.
  const { polyfillFiles } = await jsonAt<{ polyfillFiles: string[] }>(
    path.join(built, 'build-manifest.json'),
  );
  for (const file of polyfillFiles) files.delete(file);
  return files;
}

/** All that a built release needs offline: the hall, its static pages, their scripts, and the levels. */
export async function precacheOf(root: string, release: string): Promise<PrecacheEntry[]> {
  const built = path.join(root, '.next');
  const { routes } = await jsonAt<{ routes: object }>(path.join(built, 'prerender-manifest.json'));
  const pages = Object.keys(routes).filter((route) => !NOT_PAGES.test(route));
  const chunks = await chunksInUse(built);
  const assets = (await filesIn(path.join(built, 'static')))
    .map((file) => `static/${file}`)
    .filter((file) => chunks.has(file) || /^static\/media\/.*\.(woff2|png|svg)$/.test(file))
    .map((file) => `/_next/${file}`);
  const bundles = GAME_IDS.flatMap((game) =>
    BUNDLE_PARTS.map((part) => bundleUrl(game, part, release)),
  );
  return [
    ...[ROUTES.hall, ...pages].map((url) => ({ url, revision: release })),
    // These addresses change whenever their content does.
    ...[...assets, ...bundles].map((url) => ({ url, revision: null })),
  ];
}

/** The ids of each game's shipped levels. */
export async function shippedIds(): Promise<Record<string, string[]>> {
  const catalogues = await Promise.all(GAME_IDS.map(catalogue));
  return Object.fromEntries(
    catalogues.map(({ about, levels }) => [about.id, levels.map(({ id }) => id)]),
  );
}
