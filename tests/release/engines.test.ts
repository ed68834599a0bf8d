import { build } from 'esbuild';
import { chromium } from '@playwright/test';
import { expect, it } from 'vitest';
import { findChromium } from '@/lib/cli/setup/chromium.js';
import { GAME_IDS } from '@/lib/games';
import { shippedLevels } from '@/tests/support/shipped';
import { BROWSERS } from './browsers';
import { replayAll } from './replay-all';

async function openChromium() {
  const args = ['--disable-background-networking'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const page = await browser.newPage();
  return { evaluate: (expression) => page.evaluate(expression), close: () => browser.close() };
}

const ENGINES = { ...BROWSERS, Chromium: openChromium };

const levels = (await Promise.all(GAME_IDS.map(shippedLevels))).flat();
const replays = levels.map(({ replay, files }) => ({ ...replay, files }));

it.each(Object.keys(ENGINES))(
  `%s plays all ${replays.length} stored replays as Node does`,
  async (name) => {
    const entry = { entryPoints: ['tests/release/replay-all.ts'], globalName: 'rules' };
    const { outputFiles } = await build({ ...entry, bundle: true, write: false });
    const browser = await ENGINES[name]();
    try {
      const script = `(() => { ${outputFiles[0].text}; return rules.replayAll(${JSON.stringify(replays)}); })()`;
      const results = await browser.evaluate(script);
      expect(results).toHaveLength(replays.length);
      expect(results).toEqual(await replayAll(replays));
    } finally {
      await browser.close();
    }
  },
);
