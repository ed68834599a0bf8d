import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { PrecacheEntry } from 'serwist';
import { ROUTES } from '@/lib/api/routes';
import { levelUrl } from '@/lib/browser/offline/release';

async function filesIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  return found
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)))
    .map((file) => file.split(path.sep).join('/'));
}

/** All that a built release needs offline: the hall, its static pages, their scripts, and the levels. */
export async function precacheOf(root: string, release: string): Promise<PrecacheEntry[]> {
  const manifest = await readFile(path.join(root, '.next/prerender-manifest.json'), 'utf8');
  const { routes } = JSON.parse(manifest) as { routes: Record<string, unknown> };
  const pages = [ROUTES.hall, ...Object.keys(routes).filter((route) => !route.startsWith('/_'))];
  const assets = (await filesIn(path.join(root, '.next/static')))
    .filter((file) => !/\.(map|woff)$/.test(file))
    .map((file) => `/_next/static/${file}`);
  const levels = (await filesIn(path.join(root, 'public/levels'))).map((file) => {
    const [game = '', ...rest] = file.split('/');
    return levelUrl(game, rest.join('/'), release);
  });
  return [
    ...pages.map((url) => ({ url, revision: release })),
    // These addresses change whenever their content does.
    ...[...assets, ...levels].map((url) => ({ url, revision: null })),
  ];
}
