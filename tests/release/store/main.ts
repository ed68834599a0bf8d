/** Uses the built arcade as people do, and keeps what it stores in `tests/released/<version>/`. */

import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '@/lib/cli/setup/chromium.js';
import manifest from '@/package.json';
import { openSite } from '@/tests/e2e/support/site';
import { asGuest } from './guest';
import { asPlayer } from './player';
import { everyRulesVersion, everySolution } from './rules';

const folder = path.join('tests/released', manifest.version);
// This fails if the folder is there, since a release is never written twice.
await mkdir(folder);
for (const part of ['levels', 'replays']) await mkdir(path.join(folder, part));
const file = (name) => path.join(folder, name);
const keep = (name, value) => writeFile(file(name), `${JSON.stringify(value, null, 1)}\n`);

const site = await openSite();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const tools = { site, browser, file, keep };
  const { player, clock } = await asPlayer(tools);
  const rulesVersions = await everyRulesVersion(tools);
  const guest = await asGuest(tools);
  await keep('solutions.json', await everySolution());
  await keep('expected.json', { clock, ...guest, player, rulesVersions });
  await site.admin('backup', file('statecade.db'));
} finally {
  await browser.close();
  await site.close();
}
