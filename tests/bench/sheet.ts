/**
 * Lays generated levels out on one PNG, in the game's own art. It needs no build of the site.
 *
 *   npx tsx tests/bench/sheet.ts GAME OUT.png [LEVELS]
 */

import path from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { findChromium } from '@/lib/cli/setup/chromium.js';
import { samplesOf } from '@/tests/support/generated';

const [game, out, count = '30'] = process.argv.slice(2);
if (!game || !out) throw new Error('Expected a game and a PNG file to write');

const samples = await samplesOf(game, Number(count));
const { outputFiles } = await build({
  entryPoints: [path.join(import.meta.dirname, 'sheet-page.tsx')],
  bundle: true,
  write: false,
  outdir: 'sheet',
  external: ['*.woff2', '*.woff'],
  define: { 'process.env': '{}', 'process.env.NODE_ENV': '"production"' },
});

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: { width: 2000, height: 400 } });
  const failure = new Promise((_, reject) => page.on('pageerror', reject));
  for (const { path: name, text: content } of outputFiles) {
    await (name.endsWith('.css') ? page.addStyleTag({ content }) : page.addScriptTag({ content }));
  }
  await page.evaluate(`drawSheet(${JSON.stringify(game)}, ${JSON.stringify(samples)})`);
  await Promise.race([failure, page.waitForSelector('main', { timeout: 120_000 })]);
  await page.screenshot({ path: out, fullPage: true, timeout: 120_000 });
} finally {
  await browser.close();
}
