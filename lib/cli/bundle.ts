/** Builds the command and its threads into `dist`. Packages stay out, being installed beside it. */

import { chmod, rm } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';

const root = path.resolve(import.meta.dirname, '../..');
const outdir = path.join(root, 'dist');

await rm(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { cli: 'lib/cli/main.ts', judge: 'lib/server/judging/judge.ts' },
  outdir,
  bundle: true,
  // What is imported late is also loaded late: a game, or the server with its packages.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
await chmod(path.join(outdir, 'cli.js'), 0o755);
