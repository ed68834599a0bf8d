/** The longest frame on entering an area, at a boss and on a restart, and the longest freeze in a long run. */

import { rankedSeed } from '@/lib/engine/course';
import { eachTick, formatInputs } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { advance } from '@/lib/engine/run';
import { GAME_IDS, loadGame } from '@/lib/games';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import { isRoused } from '@/lib/games/pizza/entities/boss';
import { shippedLevels } from '@/tests/support/shipped';
import { storeSlot, withBrowser } from './browser';
import { busiestLevel } from './busiest';
import { whole } from './statistics';

const LEAD_TICKS = 4 * TICKS_PER_SECOND;
const WATCH_MS = 4000;
const RESTARTS = 5;
const HALF_AN_HOUR = 30 * 60 * TICKS_PER_SECOND;

/** For each kind of moment: its game, and a value of the world whose change it is. */
const MOMENTS = {
  'entering an area': ['giselda', (world) => world.room.id],
  'a Giselda boss': ['giselda', (world) => world.monsters.some(({ kind }) => isBoss(kind))],
  'a Pizza Rush boss': ['pizza', (world) => world.things.some(isRoused)],
  'an Invaders boss': ['invaders', (world) => Boolean(world.raid?.boss)],
};

/** The first such moment of each of the last levels that have one. */
async function momentsOf(id, read, most) {
  const game = await loadGame(id);
  const levels = (await shippedLevels(id)).filter(({ course }) => !course.campaign);
  const moments = levels.flatMap((level) => {
    const world = game.start(level.course, { seed: rankedSeed(level.course) });
    let before = read(world);
    for (const input of eachTick(level.holds)) {
      advance(game, world, input);
      const now = read(world);
      if (now !== before && now !== false && world.tick > LEAD_TICKS)
        return { level, tick: world.tick };
      before = now;
    }
    return [];
  });
  return moments.slice(-most);
}

/** The longest time between two frames, while `act` runs. */
async function longestFrame(page, act) {
  await page.evaluate(() => {
    window.longest = 0;
    let last;
    requestAnimationFrame(function frame(now) {
      window.longest = Math.max(window.longest, now - (last ?? now));
      last = now;
      requestAnimationFrame(frame);
    });
  });
  await act();
  return page.evaluate(() => window.longest);
}

async function openReplay(page, replay) {
  await page.goto('/replays');
  const buffer = Buffer.from(JSON.stringify(replay));
  const file = { name: 'run.replay.json', mimeType: 'application/json', buffer };
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /file/ }).click();
  await (await chooser).setFiles(file);
  await page.getByLabel('Position').waitFor({ timeout: 60_000 });
}

/** In a page: keeps the length of the longest task since it was last asked for. */
function watchTasks() {
  let longest = 0;
  const note = (tasks) => (longest = Math.max(longest, ...tasks.map(({ duration }) => duration)));
  new PerformanceObserver((list) => note(list.getEntries())).observe({ type: 'longtask' });
  window.takeLongest = () => [longest, (longest = 0)][0];
}

const freezeOf = async (page) => {
  const ms = await page.evaluate(() => window.takeLongest());
  return ms > 0 ? `${whole(ms)} ms` : 'under 50 ms';
};

await withBrowser(async ({ newPage }) => {
  const only = process.env.PARTS?.split(',') ?? ['moments', 'restarts', 'long'];
  for (const [name, [id, read]] of only.includes('moments') ? Object.entries(MOMENTS) : []) {
    const frames = [];
    for (const { level, tick } of await momentsOf(id, read, 3)) {
      const page = await newPage();
      await openReplay(page, level.replay);
      await page.getByLabel('Position').fill(String(tick - LEAD_TICKS));
      await page.waitForTimeout(WATCH_MS / 2);
      frames.push(
        `${whole(await longestFrame(page, () => page.waitForTimeout(WATCH_MS)))} (${level.id})`,
      );
      await page.close();
    }
    console.log(`Longest frame at ${name}, ms: ${frames.join(', ')}`);
  }

  for (const id of only.includes('restarts') ? GAME_IDS : []) {
    const level = await busiestLevel(id, 600, (terms) => !terms.long || id === 'giselda');
    const page = await newPage();
    await page.goto(`/play/${id}/${level.id}`);
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await page.waitForTimeout(WATCH_MS);
    // In a dungeon each costs a life, and the last life asks first.
    const restarts = id === 'giselda' ? 2 : RESTARTS;
    const longest = await longestFrame(page, async () => {
      for (let restart = 0; restart < restarts; restart++) {
        await page.keyboard.press('r');
        await page.waitForTimeout(600);
      }
    });
    console.log(`Longest frame in ${restarts} restarts of ${id}/${level.id}: ${whole(longest)} ms`);
    await page.close();
  }

  // The player stands at the start of a campaign, unharmed, for half an hour.
  for (const id of only.includes('long') ? GAME_IDS : []) {
    const game = await loadGame(id);
    const { course, replay } = (await shippedLevels(id)).find((level) => level.id === 'campaign');
    const run = {
      inputs: formatInputs([{ input: 0, ticks: HALF_AN_HOUR }], game.buttons),
      assist: { speed: 1, invincible: true },
    };
    const page = await newPage();
    await page.addInitScript(watchTasks);
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.goto(`/play/${id}/campaign`);
    await button('Start').waitFor();
    const fresh = await freezeOf(page);
    const slot = `progress:${id}:${course.rules}:${course.hash}`;
    await page.evaluate(storeSlot, [slot, { ...run, ticks: HALF_AN_HOUR }]);
    await page.reload();
    await button('Continue').waitFor({ timeout: 60_000 });
    const opening = await freezeOf(page);
    await button('Continue').click();
    await page.waitForTimeout(WATCH_MS);
    const continuing = await freezeOf(page);

    await openReplay(page, { ...replay, ...run });
    const ticks = Number(await page.getByLabel('Position').getAttribute('max'));
    await page.waitForTimeout(1000);
    await freezeOf(page);
    for (const share of [0.9, 0.1, 0.5, 0.99, 0.3]) {
      await page.getByLabel('Position').fill(String(Math.floor(share * ticks)));
      await page.waitForTimeout(300);
    }
    console.log(
      `Longest task in ${whole(ticks)} ticks of ${id}: opening ${opening} (${fresh} with no run), Continue ${continuing}, seeking ${await freezeOf(page)}`,
    );
    await page.close();
  }
});
