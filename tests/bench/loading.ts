/** The script that reaches play, how soon a key press shows, and what a first visit waits for. */

import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { GAME_IDS, loadGame } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { withBrowser } from './browser';
import { CPU_SLOWDOWN, offlineStore, timeToPlay } from './first-visit';
import { behind, LINKS } from './slow-link';

const PRESSES = 10;
/** How many first visits are timed for each figure. */
const VISITS = Number(process.env.VISITS ?? 3);
/** Long enough for whatever Next fetches ahead of need. */
const SETTLE_MS = 2500;

/** Words that only one part's code holds. */
const marks = [
  ...(await Promise.all(
    GAME_IDS.map(async (id) => [id, (await loadGame(id)).about.howToPlay[0].slice(0, 24)]),
  )),
  ['the editor', 'Test play'],
  ['the X-ray', 'Last transitions'],
];

/** Counts frames from a real key press to the first that draws the player elsewhere. */
const framesToChange = (page) =>
  page.evaluate(() => {
    const picture = () => document.querySelector('[data-entity=player]').getAttribute('transform');
    window.answer = new Promise((done) => {
      const count = (before, frames) =>
        // A message is handled after the frame's callbacks, and so after the game's own.
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () =>
            picture() !== before || frames > 30 ? done(frames) : count(before, frames + 1);
          port2.postMessage(null);
        });
      addEventListener('keydown', () => count(picture(), 1), { once: true, capture: true });
    });
  });

/** React and Next, which every page has. */
const { rootMainFiles } = JSON.parse(await readFile('.next/build-manifest.json', 'utf8'));

const kilobytes = (bytes) => Math.round(bytes / 1000);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** The median of some times, and their range. */
function seconds(times) {
  const sorted = times.toSorted((a, b) => a - b).map((ms) => (ms / 1000).toFixed(1));
  return `${sorted[Math.floor(sorted.length / 2)]} s (${sorted[0]} to ${sorted.at(-1)})`;
}

await withBrowser(async ({ newPage, url }) => {
  for (const id of GAME_IDS) {
    const page = await newPage();
    // A player who has just been hit answers to no key.
    await page.addInitScript(() => {
      const value = { speed: 1, invincible: true };
      localStorage.setItem('statecade:assist', JSON.stringify({ format: 1, value }));
    });
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    const answer = await page.goto(`/play/${id}/${(await catalogue(id)).levels[0].id}`);
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    await page.waitForTimeout(SETTLE_MS);
    await page.keyboard.press('Enter');
    await page.waitForTimeout(SETTLE_MS);
    const texts = await Promise.all(scripts.map((script) => script.text()));
    const html = await answer.text();
    const bytes = { framework: 0, page: 0, game: 0 };
    scripts.forEach((script, place) => {
      const file = script.url().split('/_next/')[1];
      const kind = rootMainFiles.includes(file)
        ? 'framework'
        : html.includes(file)
          ? 'page'
          : 'game';
      bytes[kind] += gzipSync(texts[place]).length;
    });
    const shares = Object.entries(bytes).map(([kind, size]) => `${kind} ${kilobytes(size)}`);
    const parts = marks.filter(([, words]) => texts.some((text) => text.includes(words)));

    const delays = [];
    for (let press = 0; press < PRESSES; press++) {
      const key = press % 2 ? 'ArrowLeft' : 'ArrowRight';
      await framesToChange(page);
      await page.keyboard.down(key);
      delays.push(await page.evaluate(() => window.answer));
      await page.waitForTimeout(60);
      await page.keyboard.up(key);
      await page.waitForTimeout(300);
    }
    console.log(
      `${id}: ${kilobytes(bytes.framework + bytes.page + bytes.game)} KB of script (${shares.join(', ')}), with the code of ${parts.map(([name]) => name).join(', ')}; a key shows within ${Math.max(...delays)} frames`,
    );
    await page.close();
  }

  /** Visits the site over a link, each time in a browser that has nothing of it. */
  async function firstVisits(link, visit) {
    const results = [];
    while (results.length < VISITS) {
      const [page, slow] = await Promise.all([newPage('allow'), behind(link, url)]);
      results.push(await visit(page, slow.url));
      await page.close();
      slow.close();
    }
    return results;
  }

  // The server's own first answer is slow, and is no part of a visitor's wait.
  await fetch(url);
  for (const link of LINKS) {
    const { name, downMbps, roundTripMs } = link;
    console.log(`${name}: ${downMbps} Mbit/s down, ${roundTripMs} ms a round trip`);
    const stores = await firstVisits(link, offlineStore);
    const [{ files, bytes, usage }] = stores;
    console.log(
      `  offline store: ${files} files of ${megabytes(bytes)}, ${megabytes(usage)} by the browser's count, ready in ${seconds(stores.map(({ ms }) => ms))}`,
    );
    for (const id of GAME_IDS) {
      const { title } = (await catalogue(id)).about;
      const timed = async (from) =>
        seconds(await firstVisits(link, (page, url) => timeToPlay(page, { url, title, from })));
      console.log(
        `  ${id}, CPU slowed ${CPU_SLOWDOWN} x: playing ${await timed('click')} after the click in the hall, ${await timed('address')} after asking for the hall`,
      );
    }
  }
});
