import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serve } from '@/tests/support/serve';
import { SLOW } from '@/tests/support/size';
import { expect, test } from './support/fixtures';
import { screen } from './support/player';

const map = (width) =>
  `name: Lane ${width}\nspawn: (0, 0)\n1\n#: S(0,0)\n_\n${' '.repeat(width)}N\n${'#'.repeat(width + 1)}\n`;

test(
  "each of the host's levels opens from level select, and is a 404 once it has gone",
  SLOW,
  async ({ page }) => {
    const folder = await mkdtemp(path.join(tmpdir(), 'statecade-'));
    const levels = await mkdtemp(path.join(folder, 'levels-'));
    for (const width of [5, 6, 7]) await writeFile(path.join(levels, `${width}.txt`), map(width));
    const server = await serve(['--data', folder, '--levels', levels]);
    try {
      for (const width of [5, 6, 7]) {
        await page.goto(`${server.url}/games/pizza`, { waitUntil: 'networkidle' });
        await page.getByRole('link', { name: `Lane ${width}`, exact: true }).click();
        await expect(screen(page, 'menu')).toContainText(`Lane ${width}`);
      }
      await rm(path.join(levels, '7.txt'));
      expect((await page.reload()).status()).toBe(404);
    } finally {
      await server.stop();
      await rm(folder, { recursive: true });
    }
  },
);
