import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, tool } from './shell.js';

const SOURCE_FOLDERS = ['app', 'components', 'lib', 'machines', 'public'];
const SOURCE_FILES = ['next.config.js', 'package.json', 'package-lock.json', 'tsconfig.json'];

/** Holds the fingerprint of what was built. Next clears its folder first, so a failed build has none. */
const STAMP = path.join(ROOT, '.next/statecade-sources');

/** `next build` leaves this behind, empty. */
const STRAY_FOLDER = path.join(ROOT, 'cache');

/**
 * @param {string} folder
 * @returns {void}
 */
function removeIfEmpty(folder) {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

/**
 * A hash of every source's name and content. Times would not do: a checkout changes them.
 * @returns {string}
 */
function fingerprint() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      path.join(folder, name),
    ),
  );
  const hash = createHash('sha256');
  for (const name of [...SOURCE_FILES, ...inFolders].sort()) {
    const file = path.join(ROOT, name);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`${name}\0`).update(readFileSync(file)).update('\0');
  }
  return hash.digest('hex');
}

/** @returns {void} */
export function build() {
  // Taken first, so that an edit made during the build leaves it stale.
  const sources = fingerprint();
  process.env.NEXT_PUBLIC_RELEASE = sources.slice(0, 16);
  tool('next', 'build');
  removeIfEmpty(STRAY_FOLDER);
  tool('tsx', 'lib/cli/bundle.ts');
  writeFileSync(STAMP, sources);
}

/** @returns {void} */
export function ensureBuild() {
  const isBuilt = existsSync(STAMP) && existsSync(path.join(ROOT, 'dist/cli.js'));
  if (isBuilt && readFileSync(STAMP, 'utf8') === fingerprint()) return;
  console.error('Building the arcade…');
  build();
}
