import { solution, winAfter } from '@/tests/support/replays';
import { expectAccessible } from './support/accessibility';
import { runTicks, runUntil, skipWait, withFramesHeld } from './support/clock';
import { expect, test } from './support/fixtures';
import { playKeys, runTime, screen } from './support/player';

const LEVEL = '/play/windows/01-hello-world';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const order = (page) => page.getByRole('list', { name: 'Running order' });

async function post(page, name, replay) {
  return (await (await page.request.post('/api/scores', { data: { name, replay } })).json()).id;
}

async function linkFrom(page, action, name) {
  await button(page, action).click();
  await page.getByLabel('Who is it from?').fill(name);
  await page.keyboard.press('Enter');
  return page.getByLabel('Link to share').inputValue();
}

test('a challenge goes to a friend, who beats it and sends it back', async ({
  page,
  newVisitor,
}) => {
  await page.goto(LEVEL);
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, 'windows', 'idle*60 right*330');
  const link = await linkFrom(page, 'Challenge a friend', 'Maya');
  await expect(page.getByText('works only on this computer')).toBeVisible();
  await expect(page.getByLabel('HTML to embed')).toHaveValue(
    /<iframe src="http.*\/embed\/windows\/01/,
  );
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(page.getByRole('status')).toContainText('Verified. Maya is #1');

  const friend = await newVisitor();
  await friend.goto(link);
  await expect(screen(friend, 'menu')).toContainText('Beat Maya’s 0 jumps in 0:06.33');
  await playKeys(friend, 'windows', 'right*330');
  await expect(screen(friend, 'victory')).toContainText('You beat Maya (guest) by 0:01.00!');
  await page.goto(await linkFrom(friend, 'Send it back', 'Sam'));
  await expect(page).toHaveTitle('Beat Sam’s 0 jumps in 0:05.33 on Hello, World · Statecade');
});

test('your rivals are the record and those just above, each named, with the gap', async ({
  page,
  newVisitor,
}) => {
  for (let place = 1; place <= 9; place++) {
    const rival = await newVisitor();
    await post(rival, `P${place}`, winAfter(place * 6 - 1));
    await rival.close();
  }
  await page.goto(LEVEL);
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, 'windows', 'idle*90 right*330');
  await page.goto(LEVEL);
  await button(page, 'your rivals').click();
  await expect(page.getByText('and 7 more')).toBeVisible();
  // A little later they are bunched at a ledge, where some names give way to others.
  await withFramesHeld(page, async () => {
    await playKeys(page, 'windows', 'idle*100');
    await expect(page.locator('[data-entity=ghost]')).toHaveCount(8);
    const names = await page
      .locator('[data-entity=name] [aria-label]')
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    expect(names).toEqual(['Your best', 'P1', 'P4', 'P5', 'P6', 'P7', 'P8', 'P9']);
    await expect(order(page)).toContainText(/P9\d\.\d s ahead/);
  });
});

test('Invaders shows the rival’s score at the same moment, and no ghost', async ({ page }) => {
  const id = await post(page, 'Maya', solution('invaders', '01-first-contact'));
  await page.goto(`/challenge/${id}`);
  await expect(order(page)).toContainText('Maya0');
  await playKeys(page, 'invaders', 'idle*200');
  await expect(order(page)).toContainText(/1Maya[1-9]\d+2You0/);
  await expect(page.locator('[data-entity=ghost]')).toHaveCount(0);
});

test('a run is watched from its end screen, and taken over as practice that no board keeps', async ({
  page,
}) => {
  await page.goto(LEVEL);
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, 'windows', 'idle*60 right*330');
  await button(page, 'Watch').click();
  await button(page, 'Pause').click();
  await page.getByLabel('Position').fill('300');
  const saves = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await saves();

  await withFramesHeld(page, async () => {
    await button(page, 'Take over from here').click();
    await expect(page.getByText('Practice, which is not ranked')).toBeVisible();
    await skipWait(page, 1500);
    await expect(screen(page, 'play')).toBeVisible();
    await runTicks(page, 30);
    await page.keyboard.press('r');
    await expect(runTime(page)).toHaveAccessibleName('0:05.00');
  });
  await page.keyboard.down('ArrowRight');
  await runUntil(page, screen(page, 'victory'));
  await expect(screen(page, 'victory')).toContainText('That was practice');
  expect(await saves()).toBe(before);
  await button(page, 'Back to the replay').click();
  await button(page, 'Back').click();
  await expect(screen(page, 'victory')).toContainText('0:06.33');
});
