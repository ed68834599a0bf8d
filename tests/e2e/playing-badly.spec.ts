/** A seeded player who mashes keys, restarts in mid-animation, resizes, and goes back and forward. */

import fc from 'fast-check';
import { GAME_IDS } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { slowOrRelease, fullSize } from '@/tests/support/size';
import { runTicks } from './support/clock';
import { expect, test } from './support/fixtures';
import { player, runTime, screen } from './support/player';

const MOVES = fullSize ? 300 : 40;
const SIZES = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
  { width: 700, height: 260 },
];

/** Each takes a number to choose by. Some stand twice, to come up more often. */
function habits(page, keys: string[]) {
  const key = (number) => keys[number % keys.length];
  const hold = async (number) => {
    await page.keyboard.down(key(number));
    await runTicks(page, 5 * (number % 23));
  };
  const press = (code) => () => page.keyboard.press(code);
  return [
    hold,
    hold,
    hold,
    (number) => page.keyboard.up(key(number)),
    (number) => page.keyboard.up(key(number)),
    (number) => page.keyboard.press(key(number)),
    press('KeyR'),
    press('Escape'),
    press('Enter'),
    press('Backquote'),
    (number) => page.setViewportSize(SIZES[number % SIZES.length]),
    async () => {
      await page.goBack();
      await page.goForward();
    },
  ];
}

for (const [seed, id] of GAME_IDS.entries()) {
  test(`${id} can be played on after being played badly`, slowOrRelease(seed), async ({ page }) => {
    test.setTimeout(fullSize ? 600_000 : 120_000);
    const { about, levels } = await catalogue(id);
    const keys = about.controls.map(({ keys: [first] }) => first);
    const all = habits(page, keys);
    const address = `/play/${id}/campaign`;
    await page.goto(`/games/${id}`);
    await page.getByRole('link', { name: levels.at(-1).name, exact: true }).click();
    await expect(player(page)).toBeAttached();

    const move = fc.noBias(fc.tuple(fc.nat(all.length - 1), fc.nat(999)));
    for (const [habit, number] of fc.sample(move, { seed, numRuns: MOVES })) {
      await all[habit](number);
      // Mashing in a menu may well choose a way out.
      await expect(async () => {
        if (!page.url().endsWith(address)) await page.goto(address);
        await expect(page.locator('[data-screen]')).toBeVisible({ timeout: 2000 });
      }).toPass({ timeout: 20_000 });
    }

    for (const key of keys) await page.keyboard.up(key);
    await page.setViewportSize(SIZES[0]);
    const onward = page.getByRole('dialog').getByRole('button', {
      name: /^(Start|Continue|Resume|Start over|Restart)$/,
    });
    await expect(async () => {
      if (!(await screen(page, 'play').isVisible())) await onward.first().click({ timeout: 500 });
      const before = await runTime(page).getAttribute('aria-label');
      await runTicks(page, 15);
      await expect(runTime(page)).not.toHaveAccessibleName(before, { timeout: 2000 });
    }).toPass({ timeout: 20_000 });
  });
}
