/** How smoothly the largest grid and the largest whiteboard pan and paint. */

import { LIMITS } from '@/lib/engine/limits';
import { metricsOf, withBrowser } from './browser';
import { percentile } from './statistics';

const MOVES = 90;

const rows = (
  symbolAt: (x: number, y: number) => string,
  width: number = LIMITS.columns,
  height: number = LIMITS.rows,
) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  ).join('\n');

/** Floors with gaps in them, from edge to edge, and close to the most entities that a level may have. */
const storeys = (floor: string, thing: string, first: string) => (x: number, y: number) => {
  if (x + y === 0) return first;
  if (y % 4 === 3) return (x + 3 * y) % 11 < 8 ? floor : ' ';
  return y % 4 === 2 && (x + y) % 35 === 0 ? thing : ' ';
};

/** With room for the spawn, the exit and the two boxes that are drawn. */
const boxes = Array.from(
  { length: LIMITS.elements - 4 },
  (_, box) =>
    `<Box x="${(box % 100) * 90}" y="${Math.floor(box / 100) * 70}" width="60" height="20"/>`,
);
const cave = rows((x, y) => (x % 20 < 4 || y % 12 < 2 ? 'w' : '.'), 80, 50);

const LEVELS = {
  pizza: `2\n#: S(0,0)\n$: tip\n_\n${rows(storeys('#', '$', 'N'))}\n`,
  runner: `256 512 -1\n${rows(storeys('#', '*', '@'))}\n`,
  giselda: Array.from(
    { length: LIMITS.areas },
    (_, area) => `[${area >> 4}-${area % 16}.txt]\n${cave}\n`,
  ).join(''),
  windows: `<Level><Map><PlayerSpawn x="0" y="-40"/><PlayerExit x="90" y="-40"/>${boxes.join('')}</Map></Level>`,
};

/** Drags the mouse to and fro, a move a frame, and gives the time between frames. */
async function drag(page, button: 'left' | 'middle'): Promise<number[]> {
  await page.mouse.move(620, 380);
  await page.mouse.down({ button });
  const gaps = await page.getByRole('application').evaluate(async (surface, moves) => {
    const times: number[] = [];
    for (let move = 0; move <= moves; move++) {
      const at = {
        clientX: 620 + 340 * Math.sin(move / 19),
        clientY: 380 + 220 * Math.sin(move / 11),
      };
      surface.dispatchEvent(
        new PointerEvent('pointermove', { ...at, pointerId: 1, bubbles: true }),
      );
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, frame) => time - times[frame]!);
  }, MOVES);
  await page.mouse.up({ button });
  return gaps;
}

await withBrowser(async ({ newPage }) => {
  for (const [game, text] of Object.entries(LEVELS)) {
    if (process.env.GAMES?.split(',').includes(game) === false) continue;
    const table = [];
    const page = await newPage();
    const chooser = page.waitForEvent('filechooser');
    await page.goto(`/editor/${game}`);
    await page.getByRole('button', { name: 'Open', exact: true }).click();
    await page.getByRole('button', { name: 'Choose a file' }).click();
    await (
      await chooser
    ).setFiles({ name: 'largest', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await page.getByText('Opened largest').waitFor();
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.keyboard.press('1');
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async () => 1000 * (await metricsOf(session)).TaskDuration;

    for (const [view, keys] of Object.entries({ whole: 'f', 'actual size': 'f0' })) {
      for (const [gesture, button] of [
        ['paint', 'left'],
        ['pan', 'middle'],
      ] as const) {
        await page.keyboard.type(keys);
        await page.waitForTimeout(1500);
        const drawing = () =>
          page
            .getByRole('application')
            .locator('[class*=sheet]')
            .evaluateAll((sheets) => sheets.map(({ innerHTML }) => innerHTML).join());
        const drawn = await drawing();
        const before = await busyMs();
        const gaps = await drag(page, button);
        const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
        table.push({
          game,
          view,
          gesture,
          'frames a second': Math.round(gaps.length / seconds),
          'main thread, ms a frame': Number((((await busyMs()) - before) / MOVES).toFixed(1)),
          '95th percentile, ms': Math.round(percentile(gaps, 0.95)),
        });
        if (gesture === 'paint' && drawn === (await drawing()))
          throw new Error('Nothing was painted');
      }
    }
    await page.close();
    console.table(table);
  }
});
