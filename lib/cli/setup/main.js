/** The npm scripts that do their own set-up: `node main.js <task> [arguments for its program]`. */

import path from 'node:path';
import { clearInterval, setInterval } from 'node:timers';
import { pathToFileURL } from 'node:url';
import { build, ensureBuild } from './build.js';
import { ensureChromium } from './chromium.js';
import { ensureDependencies } from './dependencies.js';
import { ROOT, tool } from './shell.js';

/** @typedef {(args: string[]) => void | Promise<void>} Task */

const PARENT_CHECK_MS = 200;
const UNIT_AND_HOSTING = ['--project', 'unit', '--project', 'hosting'];
const BENCHMARKS = [
  'simulation',
  'drawing',
  'loading',
  'growth',
  'leaderboard',
  'cups',
  'community',
  'hitches',
  'sound',
  'races',
  'upgrade',
  'heavy',
  'editors',
  'fairness',
  'generators',
];

/**
 * npm passes a signal only to its shell, and some shells then die without passing it on. Left
 * alone, the server would keep its port with nothing above it.
 * @returns {void}
 */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

/** @type {(args: string[]) => Promise<void>} */
async function start(args) {
  stopWithParent();
  ensureBuild();
  // Serving in this very process lets signals and the exit status pass without a go-between.
  const cli = path.join(ROOT, 'dist/cli.js');
  process.argv = [process.execPath, cli, 'serve', ...args];
  await import(pathToFileURL(cli).href);
}

/** @type {Task} */
function unit(args) {
  tool('vitest', 'run', '--project', 'unit', ...args);
}

/** @type {Task} */
function hosting(args) {
  ensureBuild();
  tool('vitest', 'run', '--project', 'hosting', ...args);
}

/** @type {Task} */
function release(args) {
  ensureBuild();
  ensureChromium();
  process.env.STATECADE_FULL_SIZE = '1';
  tool('vitest', 'run', ...args);
  if (args.length === 0) tool('playwright', 'test');
}

/** @type {Task} */
function e2e(args) {
  ensureBuild();
  ensureChromium();
  tool('playwright', 'test', ...args);
}

/** @type {Task} */
function test(args) {
  ensureBuild();
  // One run of both keeps every core busy until the last file of either is done.
  tool('vitest', 'run', ...UNIT_AND_HOSTING, '--tags-filter', '!slow', ...args);
  e2e(['--grep-invert', '@slow']);
}

/** @type {Task} */
function slow() {
  ensureBuild();
  tool('vitest', 'run', ...UNIT_AND_HOSTING, '--tags-filter', 'slow');
  e2e(['--grep', '@slow']);
}

/** @type {Task} */
function bench(names) {
  ensureBuild();
  ensureChromium();
  for (const name of names.length > 0 ? names : BENCHMARKS) tool('tsx', `tests/bench/${name}.ts`);
}

/** @type {Record<string, Task>} */
const TASKS = {
  build,
  prepare: ensureBuild,
  start,
  test,
  slow,
  unit,
  hosting,
  e2e,
  release,
  bench,
};

const [name = '', ...args] = process.argv.slice(2);
const task = TASKS[name];
if (!task) {
  console.error(`Expected a task: ${Object.keys(TASKS).join(', ')}`);
  process.exit(2);
}
ensureDependencies();
await task(args);
