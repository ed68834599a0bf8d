import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { delayedPath } from '@/tests/support/delay';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';
import { connect } from '@/tests/support/racer';
import { serve } from '@/tests/support/serve';
import { SLOW } from '@/tests/support/size';
import { expectAccessible } from './support/accessibility';
import { expect, INSECURE_HOST, test } from './support/fixtures';
import { player, runTime, screen } from './support/player';

// A race keeps to the wall clock. Small windows leave three pages enough of two cores.
test.use({ realClock: true, viewport: { width: 760, height: 520 } });

const WALK = 'windows/01-hello-world';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const racers = (page) => page.getByRole('list', { name: 'Racers' });

async function openRoom(page, origin, levels) {
  await page.goto(`${origin}/race?levels=${levels.join()}`);
  await expect(page.locator('html')).toHaveAttribute('data-device');
  await button(page, 'Open the room').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  return new URL(page.url()).pathname;
}

async function join(page, name, address?) {
  if (address) await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

async function start(...pages) {
  for (const page of pages) await page.getByRole('button', { name: /^(Ready|Rematch)$/ }).click();
  for (const page of pages) await expect(screen(page, 'play')).toBeVisible();
}

const whenGoing = (page) => expect(runTime(page)).not.toHaveAccessibleName('0:00.00');

async function walkToTheEnd(page) {
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText(/You are \d|After level|Final standings/)).toBeVisible();
  await page.keyboard.up('ArrowRight');
}

/** Ada opens a room through one origin. Bo joins through another, 200 ms away, and loses it in mid-race. */
async function raceOverABadLine(ada, bo, origin, farOrigin) {
  const line = await delayedPath(farOrigin, 200);
  const room = await openRoom(ada, origin, [WALK]);
  await join(ada, 'Ada');
  await join(bo, 'Bo', line.url + room);
  await expect(racers(ada)).toContainText('Bo');
  await start(ada, bo);
  await whenGoing(bo);
  await expect(bo.locator('[data-entity=name] [aria-label=Ada]')).toBeAttached();

  line.cut();
  await expect(bo.getByText('Reconnecting')).toBeVisible();
  await expect(ada.getByRole('list', { name: 'Running order' })).toContainText('Boaway');
  const place = (locator) => locator.getAttribute('transform');
  const ghost = ada.locator('[data-entity=ghost]');
  const before = await place(player(bo));
  await bo.keyboard.press('ArrowRight', { delay: 300 });
  expect(await place(player(bo))).not.toBe(before);
  line.mend();
  await expect(bo.getByText('Reconnecting')).toBeHidden();
  await expect.poll(async () => (await place(ghost)) === (await place(player(bo)))).toBe(true);

  await Promise.all([walkToTheEnd(bo), ada.waitForTimeout(1500).then(() => walkToTheEnd(ada))]);
  for (const page of [ada, bo]) {
    await expect(page.getByRole('list', { name: 'Podium' })).toContainText(
      'Bo100 pointsAda85 points',
    );
  }
  return line;
}

test('two friends race over plain HTTP and a bad line, and have a rematch', async ({
  page,
  newVisitor,
  site,
}) => {
  const bo = await newVisitor();
  const line = await raceOverABadLine(
    page,
    bo,
    site.url.replace('127.0.0.1', INSECURE_HOST),
    site.url,
  );
  await expectAccessible(page);
  await start(page, bo);
  line.close();
});

test('browsers race across two processes on PostgreSQL', async ({ page, newVisitor }) => {
  test.skip(!POSTGRES, 'It needs TEST_POSTGRES');
  const [database, data] = [
    await createDatabase(),
    await mkdtemp(path.join(tmpdir(), 'statecade-')),
  ];
  const env = { DATABASE_URL: database.url };
  const servers = await Promise.all([1, 2].map(() => serve(['--data', data], { env })));
  try {
    const bo = await newVisitor();
    (await raceOverABadLine(page, bo, servers[0].url, servers[1].url)).close();
    await Promise.all([page.close(), bo.close()]);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await Promise.all([database.drop(), rm(data, { recursive: true })]);
  }
});

test(
  'a teacher’s room goes through a reload, a hidden tab, a late joiner, a removal and a restart',
  SLOW,
  async ({ page: teacher, newVisitor, site }) => {
    const room = await openRoom(teacher, site.url, [WALK, WALK]);
    const [ada, late] = [await newVisitor(), await newVisitor()];
    const idler = connect(site.url, room.slice(-6), 'Idler');
    await join(ada, 'Ada', room);
    await button(ada, 'Ready').click();
    await idler.getReady();
    await expect(ada.getByText('The host starts the race')).toBeVisible();
    await button(teacher, 'Start now').click();
    await whenGoing(ada);

    await ada.keyboard.press('ArrowRight', { delay: 400 });
    await teacher.getByRole('button', { name: /^\d Ada/ }).click();
    await expect(teacher.locator('figure')).toHaveText(/Ada$/);
    const place = (page) => player(page).getAttribute('transform');
    await expect.poll(async () => (await place(teacher)) === (await place(ada))).toBe(true);
    await ada.reload();
    await expect(ada.getByText('You are back in the race')).toBeVisible();
    await expect.poll(async () => (await place(teacher)) === (await place(ada))).toBe(true);

    // A hidden tab gets no frames.
    const setHidden = (hidden) =>
      ada.evaluate((isHidden) => {
        window.realFrame ??= requestAnimationFrame;
        window.requestAnimationFrame = isHidden
          ? (next) => ((window.nextFrame = next), 0)
          : window.realFrame;
        if (!isHidden) requestAnimationFrame(window.nextFrame);
        Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, hidden);
    await setHidden(true);
    const heard = () =>
      idler.tapes.of(idler.room.racers.find(({ name }) => name === 'Ada').id).length;
    const heardBefore = heard();
    await join(late, 'Late', room);
    await expect(late.getByText('This level began without you')).toBeVisible();
    await expectAccessible(late);
    await idler.until(() => heard() > heardBefore + 240);
    await setHidden(false);
    await expect(ada.getByText('The clock ran on while you were away')).toBeVisible();

    await walkToTheEnd(ada);
    await expect(teacher.getByRole('timer')).toContainText('The round ends in');
    await button(teacher, 'End the round').click();
    await button(teacher, 'Press again to end it').click();
    await expect(racers(teacher)).toContainText(/Ada1st, 0:\d\d\.\d\d \+100.*IdlerDid not finish/);

    await button(teacher, 'Remove Late').click();
    await button(teacher, 'Yes, remove Late').click();
    await expect(late.getByText('The host has removed you')).toBeVisible();

    await idler.getReady();
    await start(ada);
    await whenGoing(ada);
    await site.restart(() => expect(ada.getByText('Reconnecting')).toBeVisible());
    await expect(ada.getByText('The server restarted during the race')).toBeVisible();
    await expect(racers(ada)).toContainText('Ada100');

    idler.socket.disconnect();
    await teacher.close();
    await expect(ada.getByText('you are the host now')).toBeVisible({ timeout: 30_000 });
  },
);
