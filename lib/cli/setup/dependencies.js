import { readFileSync } from 'node:fs';
import path from 'node:path';
import { npm, ROOT } from './shell.js';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }> | null} By folder.
 */
function lockedPackages(file) {
  try {
    return JSON.parse(readFileSync(path.join(ROOT, file), 'utf8')).packages;
  } catch {
    return null;
  }
}

/**
 * Compares the lock file with npm's own record of what it installed, so any install counts.
 * @returns {boolean}
 */
function isInstalled() {
  const wanted = lockedPackages('package-lock.json');
  const installed = lockedPackages('node_modules/.package-lock.json');
  if (!wanted || !installed) return false;
  return Object.entries(wanted).every(([folder, { version, optional }]) => {
    const found = installed[folder];
    // The empty folder is the project itself, and optional packages are for other platforms.
    return found ? found.version === version : folder === '' || optional;
  });
}

/** @returns {void} */
export function ensureDependencies() {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // The build needs the development packages, even where NODE_ENV is "production".
  // Without scripts, since `prepare` would build even for a task that needs no build.
  npm('ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund');
}
