import { SLOW } from '@/tests/support/size';
import { expectAccessible } from './support/accessibility';
import { claim } from './support/account';
import {
  button,
  cellAt,
  dialog,
  draw,
  field,
  levelText,
  openEditor,
  press,
} from './support/author';
import { runTicks, runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { playKeys, player, screen } from './support/player';
import { drawAndWin, publish } from './support/publishing';

const message = (page) => page.getByRole('status', { name: 'Message' });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const listed = async (page) => (await (await page.request.get('/api/levels')).json()).entries;

/** Walking left from the start of the drawn Pizza Rush level falls off its ledge. */
const FALL = 'left*150';

test('a maker sees where a visitor died, watches it, and revises at the same address', async ({
  page,
  newVisitor,
}) => {
  const inputs = await drawAndWin(page, 'pizza', 'Ledeg');
  await publish(page);
  const [{ id }] = await listed(page);

  const visitor = await newVisitor();
  await visitor.goto(`/play/pizza/${id}`);
  await expect(screen(visitor, 'menu')).toContainText('without your name');
  await expect.poll(() => visitor.context().cookies()).toHaveLength(1);
  await playKeys(visitor, 'pizza', FALL);
  await visitor.reload();
  await expect.poll(async () => (await listed(page))[0].attempts).toBe(1);
  await claim(visitor, 'Visitor');
  await visitor.goto(`/community/${id}`);
  await button(visitor, '♡ Like').click();
  await button(visitor, '☆ Favourite').click();
  await expect(visitor.locator('dl').filter({ hasText: 'Clear rate' })).toHaveText(
    /Attempts1Clear rate0%.*Likes1/,
  );
  await expect(button(visitor, 'Withdraw')).toHaveCount(0);
  await expectAccessible(visitor);
  await visitor.goto('/community?show=favourites');
  await expect(link(visitor, 'Ledeg')).toBeVisible();
  await expectAccessible(visitor);

  await link(page, 'See its page').click();
  await link(page, 'Edit and see deaths').click();
  await page.getByRole('button', { name: /1 death/ }).click();
  await expect(player(page)).toBeVisible();
  await button(page, 'Back to editor').click();

  await field(page, 'Name').fill('Ledge');
  await button(page, 'Publish').click();
  await expect(dialog(page)).toContainText('its board and attempts stay');
  await button(page, 'Update it').click();
  await expect(dialog(page)).toContainText('Revision 2 is published');
  await button(page, 'Close').click();

  await draw(page, 'b 1', [0, 3]);
  await page.reload();
  await button(page, 'Publish').click();
  await expect(dialog(page)).toContainText('Win it yourself');
  await button(page, 'Close').click();
  await playKeys(page, 'pizza', inputs, 't');
  await button(page, 'Publish').click();
  await button(page, 'Update it').click();
  await expect(dialog(page)).toContainText('Revision 3 is published');
  expect(await listed(page)).toMatchObject([{ id, name: 'Ledge', likes: 1, attempts: 0 }]);
  await link(page, 'See its page').click();
  await expect(link(page, 'See the earlier board')).toBeVisible();
});

test(
  'a player who turns attempts off sends none, and Play another leads to a level not yet cleared',
  SLOW,
  async ({ page, newVisitor }) => {
    const inputs = await drawAndWin(page, 'pizza', 'First');
    await publish(page);
    const [{ id }] = await listed(page);
    await drawAndWin(page, 'runner', 'Second');
    await publish(page);

    const visitor = await newVisitor();
    const requests = [];
    visitor.on('request', (request) => requests.push(request.url()));
    await visitor.goto('/community');
    await expect(link(visitor, 'First')).toBeVisible();
    expect(requests.filter((url) => /\/api\/(shelf|levels)\//.test(url))).toEqual([]);

    await visitor.goto(`/play/pizza/${id}`);
    await button(visitor, 'Turn off').click();
    await button(visitor, 'Start').focus();
    await playKeys(visitor, 'pizza', inputs);
    await expect(screen(visitor, 'victory')).toBeVisible();
    await button(visitor, 'Play another').click();
    await expect(screen(visitor, 'menu')).toContainText('Your failed tries are not sent');
    await expect(visitor).toHaveURL(/play\/runner\/c-/);
    expect(requests.filter((url) => url.endsWith('/attempts'))).toEqual([]);
  },
);

test(
  'an empty Community offers a remix, which is a copy until it is changed, and is credited',
  SLOW,
  async ({ page }) => {
    await page.goto('/community');
    await page.getByRole('link', { name: 'Remix Hello, World' }).click();
    await expect(message(page)).toContainText('Opened a copy');
    await press(page, 'w');
    await button(page, 'Watch the route').click();
    await runUntil(page, screen(page, 'victory'));
    await expect(button(page, 'Publish')).toHaveCount(0);
    await button(page, 'Back to editor').click();
    await playKeys(page, 'windows', 'right*400', 't');
    await publish(page, 'as a copy');
    await button(page, 'Close').click();
    expect(await listed(page)).toEqual([]);

    await press(page, '1');
    await page.mouse.click(500, 150);
    await playKeys(page, 'windows', 'right*400', 't');
    await button(page, 'Publish').click();
    await button(page, 'Update it').click();
    await link(page, 'See its page').click();
    await expect(page.getByText('A remix of Hello, World.')).toBeVisible();
    expect(await listed(page)).toMatchObject([{ remixOf: '01-hello-world' }]);
  },
);

test(
  'test play from the cursor leaves its path, changes nothing and proves nothing',
  SLOW,
  async ({ page }) => {
    await openEditor(page, 'pizza');
    const before = await levelText(page);
    await page.mouse.move(...(await cellAt(page, 27, 15)));
    await playKeys(page, 'pizza', 'right*90', 'Shift+T');
    await runUntil(page, screen(page, 'victory'));
    await expect(button(page, 'Publish')).toHaveCount(0);
    await button(page, 'Back to editor').click();

    const path = await page.locator('[data-trail]').boundingBox();
    const [[startX], [exitX]] = [await cellAt(page, 27, 15), await cellAt(page, 29, 15)];
    expect(Math.abs(path.x - startX)).toBeLessThan(15);
    expect(path.x + path.width).toBeGreaterThan(exitX - 30);
    expect(await levelText(page)).toBe(before);
    await button(page, 'Publish').click();
    await expect(dialog(page)).toContainText('Win it yourself');
    await button(page, 'Close').click();

    await button(page, 'Test from here').click();
    await page.mouse.click(...(await cellAt(page, 17, 11)));
    await runTicks(page, 5);
    await expect(page.getByRole('heading', { name: 'Test play from here' })).toBeVisible();
  },
);

test('one press sets the medals, and undo and redo outlast a reload', SLOW, async ({ page }) => {
  await drawAndWin(page, 'runner', 'Timed');
  await press(page, 't');
  await button(page, 'Set medals from wins').click();
  await expect(message(page)).toContainText('Medals set from your win and the solver’s route');
  const withMedals = await levelText(page);
  expect(withMedals).toMatch(/medals: +\d+ \d+ \d+/);
  await draw(page, 'b 1', [0, 0]);
  const drawn = await levelText(page);
  await button(page, 'Undo').click();
  expect(await levelText(page)).toBe(withMedals);

  await page.reload();
  await button(page, 'Redo').click();
  expect(await levelText(page)).toBe(drawn);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await levelText(page)).not.toContain('medals');
});

test('publishing from a pack asks whether it is the pack or one level', async ({ page }) => {
  await drawAndWin(page, 'runner', 'Opener');
  await press(page, 't');
  await button(page, 'Add a level, for a pack').click();
  await page.getByRole('list', { name: 'Levels' }).getByText('Opener').click();
  await button(page, 'Publish').click();
  await expect(page.getByLabel('This level alone')).toBeChecked();
  await expect(button(page, 'Publish it')).toBeVisible();
  await page.getByLabel('The whole pack').check();
  await expect(dialog(page)).toContainText('A pack of 2 levels');
  await expect(button(dialog(page), 'Play the pack')).toBeVisible();
  await expect(button(page, 'Publish it')).toHaveCount(0);
  await button(page, 'Close').click();

  await publish(page);
  await button(page, 'Close').click();
  await field(page, 'Name').fill('Overture');
  await button(page, 'Publish').click();
  await button(page, 'Update it').click();
  await expect(dialog(page)).toContainText('Revision 2');
  expect(await listed(page)).toMatchObject([{ name: 'Overture' }]);
});

test('Invaders’ editor shows a lopsided horde over the cannon, where the game puts it', async ({
  page,
}) => {
  await openEditor(page, 'invaders');
  await press(page, 'Control+a Delete');
  await draw(page, 'b 2', [1, 1]);
  const field = await page.locator('[data-field]').boundingBox();
  const [x] = await cellAt(page, 1, 1);
  expect(Math.abs(field.x + field.width / 2 - x)).toBeLessThan(3);
});
