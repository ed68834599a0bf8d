import { expect, test } from './support/fixtures';
import { player, runTime, screen, startPlaying } from './support/player';

test('the X-ray loads on demand, lights the chart, and steps a tick at a time', async ({
  page,
}) => {
  await startPlaying(page, '/play/pizza/01-first-order');
  const fetching = page.waitForResponse(
    async (script) =>
      script.url().endsWith('.js') && (await script.text()).includes('Last transitions'),
  );
  await page.keyboard.press('Backquote');
  await fetching;
  const panel = page.getByRole('complementary', { name: 'X-ray' });
  await expect(panel.locator('[data-lit=standing]')).toBeVisible();
  await expect(page.locator('[data-selected=true]')).toHaveText('standing');

  await panel.getByRole('button', { name: 'Freeze' }).click();
  const tick = async () => Number(/\d+/.exec(await panel.locator('output').textContent()));
  const frozenAt = await tick();
  await page.keyboard.down('Space');
  await panel.getByRole('button', { name: 'Step' }).click();
  expect(await tick()).toBe(frozenAt + 1);
  await expect(player(page)).toHaveAttribute('data-state', 'jumping');
  await expect(panel.locator('[data-lit=jumping]')).toBeVisible();
  await expect(panel.getByLabel('Last transitions')).toContainText('→ jumping');

  await panel.getByRole('button', { name: 'imp' }).click();
  await expect(panel.getByRole('img', { name: 'The statechart imp' })).toBeVisible();
  await page.keyboard.press('Backquote');
  await expect(page.locator('[data-selected]')).toHaveCount(0);
  await expect(screen(page, 'play')).toContainText('The X-ray stopped the clock');
  await expect(player(page)).not.toHaveAttribute('data-state', 'jumping');
});

test.describe("on the browser's own frames", () => {
  test.use({ realClock: true });

  test('a paused game asks for no frame and changes nothing', async ({ page }) => {
    await startPlaying(page, '/play/invaders/campaign');
    await expect(runTime(page)).not.toHaveAccessibleName('0:00.00');
    const workInHalfASecond = () =>
      page.evaluate(async () => {
        let work = 0;
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (callback) => (work++, request(callback));
        const observer = new MutationObserver(() => work++);
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        await new Promise((done) => setTimeout(done, 500));
        window.requestAnimationFrame = request;
        return work + document.getAnimations().length;
      });
    expect(await workInHalfASecond()).toBeGreaterThan(0);
    await page.keyboard.press('Escape');
    await expect.poll(workInHalfASecond).toBe(0);
  });
});
