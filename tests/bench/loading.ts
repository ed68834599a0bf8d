/** The script that reaches play, and how soon a key press shows. */

import { gzipSync } from 'node:zlib';
import { GAME_IDS, loadGame } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { withBrowser } from './browser';

const PRESSES = 10;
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

await withBrowser(async ({ newPage }) => {
  for (const id of GAME_IDS) {
    const page = await newPage();
    // A player who has just been hit answers to no key.
    await page.addInitScript(() => {
      const value = { speed: 1, invincible: true };
      localStorage.setItem('statecade:assist', JSON.stringify({ format: 1, value }));
    });
    const scripts = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.text()),
    );
    await page.goto(`/play/${id}/${(await catalogue(id)).levels[0].id}`);
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    await page.waitForTimeout(SETTLE_MS);
    await page.keyboard.press('Enter');
    await page.waitForTimeout(SETTLE_MS);
    const texts = await Promise.all(scripts);
    const bytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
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
      `${id}: ${Math.round(bytes / 1000)} KB of script, with the code of ${parts.map(([name]) => name).join(', ')}; a key shows within ${Math.max(...delays)} frames`,
    );
    await page.close();
  }
});
