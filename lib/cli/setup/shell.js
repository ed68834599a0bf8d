/** The set-up scripts run before any install, so they are plain JavaScript and import only Node. */

import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../../..');

/**
 * Runs a program in the project's folder. If it fails, this process ends with its status.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {Record<string, string>} [settings] Added to the environment.
 * @returns {void}
 */
export function run(program, args, settings = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...settings };
  const { status, error } = spawnSync(program, args, { cwd: ROOT, env, stdio: 'inherit' });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs npm through its script where that is known, since on Windows `npm` needs a shell.
 * @param {...string} args
 * @returns {void}
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) run(process.execPath, [script, ...args]);
  else run('npm', args);
}

/**
 * Runs a program of an installed package, and never fetches one.
 * @param {...string} command
 * @returns {void}
 */
export function tool(...command) {
  npm('exec', '--no', '--', ...command);
}
