/** How a frame's cost grows with a level, and whether memory grows with play. */

import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { GAME_IDS } from '@/lib/games';
import { installClock } from '@/tests/e2e/support/clock';
import { frameCost, metricsOf, withBrowser } from './browser';
import { whole } from './statistics';

const MINUTES = 30;
const RESTARTS = 200;
/** The most that the run store plays in one frame. */
const TICKS_A_FRAME = 5;

/** A Pizza Rush map of floors every third row. Its imps pace the first screen, out of the rider's way. */
function map(name, { width, imps }) {
  const rows = Array.from({ length: 18 }, (_, row) => Array(width).fill(row % 3 === 2 ? '#' : ' '));
  for (let imp = 0; imp < imps; imp++) rows[1 + 3 * (imp % 5)][2 + Math.floor(imp / 5)] = 'i';
  for (const cells of rows.slice(0, 15)) cells[0] = cells[25] = '#';
  rows[16][width - 1] = 'N';
  return [
    `name: ${name}`,
    'spawn: (3, 16)',
    '2',
    '#: S(0,0)',
    'i: imp',
    '_',
    ...rows.map((cells) => cells.join('')),
    '',
  ].join('\n');
}

const MAPS = {
  'A small map': { width: 50, imps: 10 },
  'Ten times the map': { width: 500, imps: 10 },
  'Ten times the entities': { width: 50, imps: 100 },
};

async function frameCosts(newPage, folder) {
  for (const [name, size] of Object.entries(MAPS))
    await writeFile(path.join(folder, `${name}.txt`), map(name, size));
  for (const name of Object.keys(MAPS)) {
    const page = await newPage();
    await page.goto('/games/pizza');
    await page.getByRole('link', { name, exact: true }).click();
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await page.waitForTimeout(2000);
    const { main, all } = await frameCost(page, 6000);
    console.log(`${name}: main thread ${main.toFixed(2)} ms, all processes ${all.toFixed(2)} ms`);
    await page.close();
  }
}

/** Plays the stored campaign from its start, again and again, with frames handed out faster than a display would. */
async function memory(page, id) {
  await installClock(page);
  await page.goto(`/play/${id}/campaign?demo`);
  await page.waitForSelector('[data-entity=player]', { state: 'attached' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const ticks = (MINUTES * 60 * TICKS_PER_SECOND) / RESTARTS;

  async function sizeAfter(restarts) {
    for (let restart = 0; restart < restarts; restart++) {
      await page.evaluate(
        async ([frames, ticks]) => {
          window.testClock.held = true;
          for (let frame = 0; frame < frames; frame++) await window.testClock.runTicks(ticks);
        },
        [ticks / TICKS_A_FRAME, TICKS_A_FRAME],
      );
      await page.keyboard.press('KeyR');
    }
    await page.waitForTimeout(500);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes } = await metricsOf(session);
    return `${(JSHeapUsedSize / 1e6).toFixed(1)} MB and ${whole(Nodes)} nodes`;
  }
  console.log(
    `${id}: ${await sizeAfter(20)} once warm, ${await sizeAfter(RESTARTS)} after ${MINUTES} minutes and ${RESTARTS} restarts`,
  );
  await page.close();
}

await withBrowser(async ({ newPage, levels }) => {
  await frameCosts(newPage, levels);
  for (const id of GAME_IDS) await memory(await newPage(), id);
});
