import { existsSync } from 'node:fs';
import path from 'node:path';
import { run, tool } from './shell.js';

/** Chromium without its own windows, which opens a page in half the time. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const MAC_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

const WINDOWS_PLACES = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
  .flatMap((setting) => process.env[setting] ?? [])
  .flatMap((folder) => [
    path.join(folder, 'Chromium/Application/chrome.exe'),
    path.join(folder, 'Google/Chrome/Application/chrome.exe'),
    path.join(folder, 'Microsoft/Edge/Application/msedge.exe'),
  ]);

/**
 * @param {string} name
 * @returns {string[]} Where a program of that name would be, if it were on PATH.
 */
function alongPath(name) {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  return folders.filter(Boolean).map((folder) => path.join(folder, name));
}

/**
 * The browser to test in. Undefined leaves Playwright to use the one that it installed.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env.CHROMIUM;
  if (setting) return alongPath(setting).find(existsSync) ?? setting;
  return [...NAMES.flatMap(alongPath), ...MAC_PLACES, ...WINDOWS_PLACES].find(existsSync);
}

/**
 * Ubuntu has apt-get too, but its Chromium package only points to a snap.
 * @returns {boolean}
 */
function canUseApt() {
  const isRoot = process.getuid?.() === 0;
  return isRoot && alongPath('apt-get').some(existsSync) && !existsSync('/etc/dpkg/origins/ubuntu');
}

/** @returns {void} */
export function ensureChromium() {
  const found = findChromium();
  if (found && existsSync(found)) return;
  if (found) {
    console.error(`CHROMIUM is set to ${found}, but there is no such program`);
    process.exit(1);
  }
  console.error('Installing Chromium for the browser tests…');
  if (canUseApt()) {
    const unattended = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], unattended);
    run('apt-get', ['install', '-qq', '--no-install-recommends', SHELL], unattended);
  } else tool('playwright', 'install', SHELL);
}
