#!/usr/bin/env node
import { existsSync } from 'node:fs';
import path from 'node:path';
import { statecade } from './program';

/** This file runs from `lib/cli` as source and from `dist` once bundled. */
function enclosingPackage(folder: string): string {
  const parent = path.dirname(folder);
  const isRoot = parent === folder || existsSync(path.join(folder, 'package.json'));
  return isRoot ? folder : enclosingPackage(parent);
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`statecade: ${error.message}\n`);
  process.exit(1);
});

process.env.STATECADE_ROOT ||= enclosingPackage(import.meta.dirname);
process.exitCode = await statecade(process.argv.slice(2), process);
