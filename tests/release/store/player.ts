import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '@/lib/server/clock';
import { claim } from '@/tests/e2e/support/account';
import { playKeys, screen, winLevel } from '@/tests/e2e/support/player';
import { proofOf } from '@/tests/lib/server/publishing';
import { winAfter } from '@/tests/support/replays';
import { newVisitor } from './visitor';

const NAME = 'Maya';
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();

async function playTheDay({ page, context }) {
  while (!(await context.request.get('/api/daily')).ok()) await sleep(1000);
  const { date, levels } = await (await context.request.get('/api/daily')).json();
  await page.goto(`/play/invaders/${levels[0].id}`);
  await screen(page, 'menu').waitFor();
  await playKeys(page, 'invaders', 'left+fire*47 fire*80 right+fire*133 fire*200 idle*20000');
  await page.getByText('on this level today').waitFor();
  return [`/api/daily/${date}`, `/api/scores/invaders/${levels[0].id}`];
}

async function runCup(organiser, member) {
  const levels = ['windows/01-hello-world'];
  const plan = { name: 'Kept cup', levels, closesAt: daysAgo(1), private: true };
  const { id, joinCode } = await organiser.call('/api/cups', plan);
  await member.call(`/api/cups/${id}/members`, { joinCode });
  await organiser.call('/api/scores', { name: NAME, replay: winAfter(20), cup: id });
  await member.call('/api/scores', { name: 'Noor', replay: winAfter(10), cup: id });
  return [`/api/cups/${id}`];
}

async function reviseLevel(author, fan) {
  const first = await proofOf('Kept draft', 9);
  const { id, hash } = await author.call('/api/levels', { name: NAME, replay: first });
  const replay = await proofOf('Kept revision', 12);
  await author.call(`/api/levels/${id}`, { replay }, 'PUT');
  await fan.call(`/api/levels/${id}/like`, undefined, 'PUT');
  await fan.call(`/api/levels/${id}/attempts`, {
    replay: { ...replay, level: id, inputs: 'left*120', files: undefined },
  });
  const board = `/api/scores/pizza/${id}`;
  return [
    `/api/levels/${id}`,
    `/api/levels/${id}/attempts`,
    board,
    `${board}?hash=${hash}&rules=1`,
  ];
}

/** A claimed player's day, cup and revised level. It leaves the server's clock after they have closed. */
export async function asPlayer(tools) {
  const { site, keep } = tools;
  await site.restart(undefined, { STATECADE_DAILY: 'on', STATECADE_CLOCK: daysAgo(3) });
  const [maya, noor] = [await newVisitor(tools), await newVisitor(tools)];
  const recoveryCode = await claim(maya.page, NAME);
  await noor.call('/api/players', { name: 'Noor' });
  const routes = [
    ...(await playTheDay(maya)),
    ...(await runCup(maya, noor)),
    ...(await reviseLevel(maya, noor)),
  ];
  await winLevel(maya.page, 'windows', '01-hello-world');
  await maya.page.getByText(`Verified. ${NAME} is`).waitFor();

  const clock = new Date().toISOString();
  await site.restart(undefined, { STATECADE_CLOCK: clock });
  await keep('player-answers.json', await maya.answersTo(routes));
  await keep('player-browser.json', await maya.stored());
  return { clock, player: { name: NAME, recoveryCode, trophies: 2 } };
}
