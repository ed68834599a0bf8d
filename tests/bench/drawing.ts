/** What a frame of each game's busiest level costs, against Phaser's canvas renderer. */

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { GAME_IDS } from '@/lib/games';
import { frameCost, withBrowser } from './browser';
import { busiestLevel } from './busiest';
import { percentile } from './statistics';

const PEER = path.join(import.meta.dirname, 'peer');
const WARM_UP_MS = 2000;
const MEASURE_MS = 7000;
const TICKS = 600;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOWDOWN = 4;
/** That fill the view: three of scenery, and the terrain. */
const PIZZA_LAYERS = 4;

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

  const levels = await Promise.all(GAME_IDS.map((id) => busiestLevel(id, TICKS)));
  const openPeer = async (page) => {
    await page.goto('data:text/html,<body style=margin:0>');
    for (const file of ['node_modules/phaser/dist/phaser.min.js', 'scene.js'])
      await page.addScriptTag({ path: path.join(PEER, file) });
    await page.evaluate(() => window.startPeer());
    await page.waitForFunction(() => window.peerIsReady);
  };

  /** No game at all: as many layers as Pizza Rush has, sliding. It shows what blending alone costs. */
  const openLayers = async (page) => {
    await page.goto(
      'data:text/html,<body style="margin:0;width:1056px;height:720px;contain:strict">',
    );
    await page.evaluate((count) => {
      const style = 'position:absolute;width:2000px;height:720px;will-change:transform';
      const stripes = 'repeating-linear-gradient(45deg,red 0 40px,transparent 0 80px)';
      document.body.innerHTML = `<div style="${style};background:${stripes}"></div>`.repeat(count);
      requestAnimationFrame(function frame(now) {
        for (const [place, layer] of [...document.body.children].entries())
          layer.style.transform = `translate(${-Math.round((place + 1) * now * 0.06) % 900}px)`;
        requestAnimationFrame(frame);
      });
    }, PIZZA_LAYERS);
  };

  async function measure(open, slowdown) {
    const page = await newPage();
    await open(page);
    await page.waitForTimeout(WARM_UP_MS);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const cost = await frameCost(page, MEASURE_MS);
    const stopped = await page.locator('[data-screen]:not([data-screen=play])').count();
    await page.close();
    if (stopped > 0) throw new Error('The game stopped while it was being measured');
    return cost;
  }

  const only = process.env.GAMES?.split(',') ?? GAME_IDS;
  const games = GAME_IDS.flatMap((id, place) =>
    only.includes(id) ? [[`${id}/${levels[place].id}`, openGame(id, levels[place])]] : [],
  );
  const sides = [['Phaser', openPeer], ['Bare layers', openLayers], ...games].map(
    ([name, open]) => ({ name, open, runs: [] }),
  );
  // The sides take turns, so that a busy spell of the machine falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { open, runs } of sides)
      runs.push({ ...(await measure(open, 1)), slowed: (await measure(open, SLOWDOWN)).fps });
  }

  const spread = (values, digits) =>
    [0, 0.5, 1].map((share) => percentile(values, share).toFixed(digits)).join(' / ');
  console.log('Least / median / most. A ratio is to Phaser in the same round.');
  for (const { name, runs } of sides) {
    const cost = (part) => {
      const times = runs.map((run) => run[part]);
      const ratios = times.map((time, round) => time / sides[0].runs[round][part]);
      return `${percentile(times, 0.5).toFixed(2)} ms, ${spread(ratios, 2)} x`;
    };
    const slowed = spread(
      runs.map((run) => run.slowed),
      0,
    );
    console.log(
      `${name}: main thread ${cost('main')}; all processes ${cost('all')}; slowed ${slowed} frames a second`,
    );
  }
});
