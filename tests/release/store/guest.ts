import { writeFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import { ROUTES } from '@/lib/api/routes';
import { readCourse } from '@/lib/engine/course';
import { GAME_IDS, loadGame } from '@/lib/games';
import { generateLevel } from '@/lib/games/generators';
import { button, dropFiles, field, openEditor } from '@/tests/e2e/support/author';
import { withFramesHeld } from '@/tests/e2e/support/clock';
import { openSettings, playKeys, runTime, screen, winLevel } from '@/tests/e2e/support/player';
import { shippedLevels } from '@/tests/support/shipped';
import { newVisitor, runOn } from './visitor';

const SETTINGS = { name: 'Zoë 語', music: 35, key: { game: 'pizza', control: 'Left', name: 'J' } };
const UNSENT = ['runner', '02-mind-your-head'] as const;

async function download(page, name, to) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  await file.saveAs(to);
}

async function chooseSettings(page) {
  await openSettings(page);
  await page.getByLabel('Your name').fill(SETTINGS.name);
  await page.keyboard.press('Enter');
  await page.getByLabel('Music').fill(String(SETTINGS.music));
  await button(page, `Add a key to ${SETTINGS.key.control}`).click();
  await page.keyboard.press('KeyJ');
}

async function winFirstLevel(id, { page, call }, { file }) {
  const [{ id: level }] = await shippedLevels(id);
  const sending = page.waitForResponse('**/api/scores', { timeout: 300_000 });
  await winLevel(page, id, level);
  const run = await call(`/api/runs/${(await (await sending).json()).id}`);
  await page.goto(ROUTES.replay(run.id));
  await download(page, 'Download', file(`replays/${id}.json`));
  const { name, score, ticks, jumps } = run;
  return { id: run.id, file: `replays/${id}.json`, level, name, score, ticks, jumps };
}

async function leaveCampaign(id, page) {
  await page.goto(ROUTES.play(id, 'campaign'));
  await screen(page, 'menu').waitFor();
  await withFramesHeld(page, async () => {
    await playKeys(page, id, 'right*10 idle*60');
    await page.keyboard.press('Escape');
  });
  return runTime(page).getAttribute('aria-label');
}

/** A hard generated level uses most of its format. It is saved, shared and published. */
async function makeLevel(id, { page, call }, { file }) {
  const { files, replay } = await generateLevel({ game: id, seed: 1, difficulty: 6 });
  const { name, hash } = readCourse(await loadGame(id), files);
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  const [fileName, bytes] =
    entries.length > 1 ? [`${id}.zip`, zipSync(Object.fromEntries(entries))] : entries[0];
  const kept = `levels/${id}.${fileName.split('.').at(-1)}`;
  await writeFile(file(kept), bytes);

  await openEditor(page, id);
  await dropFiles(page, { [fileName]: bytes });
  await page.getByRole('heading', { level: 1, name }).waitFor();
  await button(page, 'Save').click();
  await page.getByText(/Saved/).waitFor();
  await button(page, 'Share').click();
  const { pathname, hash: fragment } = new URL(await field(page, 'Link to share').inputValue());

  const proof = await runOn(id, files, replay.inputs);
  const published = await call('/api/levels', { name: SETTINGS.name, replay: proof });
  const level = { file: kept, link: pathname + fragment, name, hash, inputs: replay.inputs };
  return { level, routes: [`/api/levels/${published.id}`, `/api/scores/${id}/${published.id}`] };
}

/** A guest's settings, and in each game a run, a campaign and a level. One run is left unsent. */
export async function asGuest(tools) {
  const guest = await newVisitor(tools);
  const { page } = guest;
  await chooseSettings(page);
  const [games, routes] = [[], ['/api/levels']];
  for (const id of GAME_IDS) {
    const run = await winFirstLevel(id, guest, tools);
    const campaignTime = await leaveCampaign(id, page);
    const made = await makeLevel(id, guest, tools);
    games.push({ id, level: made.level, run, campaignTime });
    routes.push(`/api/runs/${run.id}`, ...made.routes);
  }
  await page.route('**/api/scores', (route) => route.abort());
  await winLevel(page, ...UNSENT);
  await page.getByText('will be sent later').waitFor();

  await openSettings(page);
  await download(page, 'Export', tools.file('saves.json'));
  await tools.keep('browser.json', await guest.stored());
  await tools.keep('answers.json', await guest.answersTo(routes));
  return { games, settings: SETTINGS, unsent: UNSENT.join('/') };
}
