/** Builds the command, its threads and the service worker into `dist`, after the site. */

import { chmod, rm } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { RELEASE } from '@/lib/browser/offline/release';
import { precacheOf, shippedIds } from './precache';

const root = path.resolve(import.meta.dirname, '../..');
const outdir = path.join(root, 'dist');

await rm(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: {
    cli: 'lib/cli/main.ts',
    rerun: 'lib/server/verification/rerun.ts',
    paint: 'components/previews/paint.tsx',
    generators: 'lib/games/generators.ts',
  },
  outdir,
  bundle: true,
  // What is imported late is also loaded late: a game, or the server with its packages.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  // They are installed beside it.
  packages: 'external',
  jsx: 'automatic',
  // A preview is drawn with no style sheet.
  loader: { '.module.css': 'empty' },
  logOverride: { 'import-is-undefined': 'silent' },
  // Node finds no file for a package's path that has no extension.
  alias: { 'next/link': 'next/link.js' },
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
await chmod(path.join(outdir, 'cli.js'), 0o755);

await build({
  absWorkingDir: root,
  entryPoints: ['lib/browser/offline/service-worker.ts'],
  outdir,
  bundle: true,
  minify: true,
  define: {
    PRECACHE: JSON.stringify(await precacheOf(root, RELEASE)),
    SHIPPED: JSON.stringify(await shippedIds()),
    'process.env.NEXT_PUBLIC_RELEASE': JSON.stringify(RELEASE),
  },
});
