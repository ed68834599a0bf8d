/** What a frame of each game's busiest level costs, against Phaser's canvas renderer. */

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { GAME_IDS } from '@/lib/games';
import { tileAt } from '@/lib/games/pizza/format/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { frameCost, withBrowser } from './browser';
import { busiestLevel } from './busiest';
import { percentile } from './statistics';

const PEER = path.join(import.meta.dirname, 'peer');
const WARM_UP_MS = 2000;
const MEASURE_MS = 7000;
const TICKS = 600;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOWDOWN = 4;

execFileSync('npm', [
  'install',
  '--prefix',
  PEER,
  '--no-package-lock',
  '--no-audit',
  '--no-fund',
  '--ignore-scripts',
]);

await withBrowser(async ({ newPage }) => {
  const openGame = (game, level) => async (page) => {
    await page.goto(`/play/${game}/${level.id}?demo`);
    await page.waitForSelector('[data-entity=player]', { state: 'attached' });
  };

  /** Pizza's map, with its size on the screen and the most sprites that it shows at once. */
  async function peerScene(level) {
    const page = await newPage();
    await openGame('pizza', level)(page);
    const shown = await page.evaluate(async (ms) => {
      let sprites = 0;
      for (
        const end = performance.now() + ms;
        performance.now() < end;
        await new Promise(requestAnimationFrame)
      ) {
        sprites = Math.max(sprites, document.querySelectorAll('[data-entity]').length);
      }
      const sheet = document.querySelector('[data-entity=player]').ownerSVGElement;
      const { clientWidth: width, clientHeight: height } = sheet.parentElement.parentElement;
      return {
        sprites,
        width,
        height,
        zoom: sheet.width.baseVal.value / sheet.viewBox.baseVal.width,
      };
    }, WARM_UP_MS + MEASURE_MS);
    await page.close();
    const map = level.course.levels[0].level;
    const symbols = [...new Set(map.grid.flat())];
    const isDrawn = (tile) => ['open', 'solid', 'harmful'].includes(tile?.kind);
    const grid = map.grid.map((cells, row) =>
      Array.from({ length: map.width }, (_, column) =>
        isDrawn(tileAt(map, column, row)) ? symbols.indexOf(cells[column]) : -1,
      ),
    );
    return { ...shown, grid, tile: TILE_PIXELS, ticks: level.ticks };
  }

  const levels = await Promise.all(GAME_IDS.map((id) => busiestLevel(id, TICKS)));
  const scene = await peerScene(levels[GAME_IDS.indexOf('pizza')]);
  console.log(`Phaser draws ${scene.sprites} sprites at ${scene.width} x ${scene.height}`);
  const openPeer = async (page) => {
    await page.goto('data:text/html,<body style=margin:0>');
    for (const file of ['node_modules/phaser/dist/phaser.min.js', 'scene.js'])
      await page.addScriptTag({ path: path.join(PEER, file) });
    await page.evaluate((scene) => window.startPeer(scene), scene);
    await page.waitForFunction(() => window.peerIsReady);
  };

  async function measure(open, slowdown) {
    const page = await newPage();
    await open(page);
    await page.waitForTimeout(WARM_UP_MS);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return frameCost(page, MEASURE_MS).finally(() => page.close());
  }

  const only = process.env.GAMES?.split(',') ?? GAME_IDS;
  const games = GAME_IDS.flatMap((id, place) =>
    only.includes(id) ? [[`${id}/${levels[place].id}`, openGame(id, levels[place])]] : [],
  );
  const sides = [['Phaser', openPeer], ...games].map(([name, open]) => ({ name, open, runs: [] }));
  // The sides take turns, so that a busy spell of the machine falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, runs } of sides)
      runs.push({ ...(await measure(open, 1)), slowed: (await measure(open, SLOWDOWN)).fps });
  }

  const median = ({ runs }, name) =>
    percentile(
      runs.map((run) => run[name]),
      0.5,
    );
  const beside = (side, name) =>
    `${median(side, name).toFixed(2)} ms (${(median(side, name) / median(sides[0], name)).toFixed(2)} x)`;
  for (const side of sides) {
    console.log(
      `${side.name}: main thread ${beside(side, 'main')}, all processes ${beside(side, 'all')}, ${Math.round(median(side, 'slowed'))} frames a second when slowed`,
    );
  }
});
