import { execFileSync, spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { chromium } from '@playwright/test';
import { expect, it } from 'vitest';
import { findChromium } from '@/lib/cli/setup/chromium.js';
import { GAME_IDS } from '@/lib/games';
import { shippedLevels } from '@/tests/support/shipped';
import { replayAll } from './replay-all';

function findFirefox() {
  const found = () =>
    spawnSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'], {
      encoding: 'utf8',
    }).stdout.trim();
  if (process.env.FIREFOX || found()) return process.env.FIREFOX || found();
  if (process.getuid() !== 0) throw new Error('Install Firefox, or set FIREFOX to its program');
  execFileSync('apt-get', ['update', '-qq']);
  execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', 'firefox-esr']);
  return found();
}

const BROWSERS = {
  Firefox: () =>
    puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: {
        'network.dns.disabled': true,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'toolkit.telemetry.enabled': false,
      },
    }),
  Chromium: () =>
    chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] }),
};

const levels = (await Promise.all(GAME_IDS.map(shippedLevels))).flat();
const replays = levels.map(({ replay, files }) => ({ ...replay, files }));

it.each(Object.keys(BROWSERS))(
  `%s plays all ${replays.length} stored replays as Node does`,
  async (name) => {
    const entry = { entryPoints: ['tests/release/replay-all.ts'], globalName: 'rules' };
    const { outputFiles } = await build({ ...entry, bundle: true, write: false });
    const browser = await BROWSERS[name]();
    try {
      const script = `(() => { ${outputFiles[0].text}; return rules.replayAll(${JSON.stringify(replays)}); })()`;
      const results = await (await browser.newPage()).evaluate(script);
      expect(results).toHaveLength(replays.length);
      expect(results).toEqual(await replayAll(replays));
    } finally {
      await browser.close();
    }
  },
);
