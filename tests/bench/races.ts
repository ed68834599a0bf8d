/** Live races: a server with 200 racers, and a page with 31 rivals. */

import { setTimeout as sleep } from 'node:timers/promises';
import { drag } from '@/lib/engine/input';
import { ROUND_TICKS } from '@/lib/api/races';
import { GAME_IDS } from '@/lib/games';
import { Tape } from '@/lib/play/tape';
import { connect, openRoom, tapeOf } from '@/tests/support/racer';
import { BOARD, solution } from '@/tests/support/replays';
import { frameCost, withBrowser } from './browser';
import { busiestLevel } from './busiest';
import { percentile } from './statistics';

const [ROOMS, ROOM_SIZE, SECONDS] = [25, 8, 20];
/** A client's frame has a header and a mask. */
const FRAME_BYTES = 6;

/** The most that a person can send: a drag that differs on every tick. */
function scribble() {
  const tape = new Tape(ROUND_TICKS);
  for (let tick = 0; tick < SECONDS * 60; tick++) tape.push(drag((tick % 11) - 5, -1 - (tick % 5)));
  return tape;
}

async function loadServer(url) {
  const tape = scribble();
  const delays = [];
  const rooms = [];
  for (let number = 0; number < ROOMS; number++) {
    const code = await openRoom(url, ['windows/01-hello-world'], `team${number}no0`);
    const racers = Array.from({ length: ROOM_SIZE }, (_, place) =>
      connect(url, code, `team${number}no${place}`),
    );
    await racers[0].until(() => racers[0].room?.racers.length === ROOM_SIZE);
    rooms.push(racers);
  }
  let mostBytes = 0;
  const racing = rooms.flatMap((racers) => {
    /** When each racer sent the stretch that begins at each tick. */
    const sentAt = new Map();
    return racers.map(async (racer) => {
      racer.socket.on('inputs', (_, stretches) => {
        for (const [id, from] of stretches) {
          if (id !== racer.own.id) delays.push(performance.now() - sentAt.get(`${id} ${from}`));
        }
      });
      await racer.getReady();
      let bytes = 0;
      racer.socket.io.engine.on(
        'packetCreate',
        ({ data = '' }) => (bytes += 1 + data.length + FRAME_BYTES),
      );
      await sleep(Math.random() * 100);
      const onSend = (from) => sentAt.set(`${racer.own.id} ${from}`, performance.now());
      await racer.race(tape, { finishes: false, onSend });
      mostBytes = Math.max(mostBytes, bytes / SECONDS);
    });
  });
  await fetch(url + BOARD);
  await sleep(5000);
  const reads = [];
  for (const end = Date.now() + (SECONDS - 2) * 1000; Date.now() < end; await sleep(50)) {
    const began = performance.now();
    await (await fetch(url + BOARD)).json();
    reads.push(performance.now() - began);
  }
  await Promise.all(racing);
  for (const racer of rooms.flat()) racer.socket.disconnect();
  const ms = (values, share) => percentile(values, share).toFixed(0);
  console.log(
    `${ROOMS * ROOM_SIZE} racers: ${delays.length} deliveries, median ${ms(delays, 0.5)} ms, p95 ${ms(delays, 0.95)} ms; at most ${Math.round(mostBytes)} bytes a second from each; a board at p95 ${ms(reads, 0.95)} ms`,
  );
}

/** The rivals all play the stored solution, and so stay together and in the page's view. */
async function measurePage(url, page, game, level, rivals) {
  const code = await openRoom(url, [`${game}/${level}`], 'bot0');
  const bots = Array.from({ length: rivals }, (_, place) => connect(url, code, `bot${place}`));
  await page.goto(`/race/${code}`);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Ready', exact: true }).click();
  await bots[0].until(() => bots[0].room?.racers.length === rivals + 1);
  const tape = await tapeOf(game, solution(game, level).inputs);
  for (const bot of bots) void bot.getReady().then(() => bot.race(tape, { finishes: false }));
  await bots[0].until(() => bots[0].room.phase === 'racing');
  await sleep(1000);
  const { fps, main } = await frameCost(page, 7000);
  for (const bot of bots) bot.socket.disconnect();
  await page.close();
  return `${fps.toFixed(0)} frames a second (${main.toFixed(1)} ms of the main thread)`;
}

await withBrowser(async ({ newPage, url }) => {
  await loadServer(url);
  for (const game of GAME_IDS) {
    const { id } = await busiestLevel(game, 600, (terms) => terms.mustWin || !terms.long);
    const few = await measurePage(url, await newPage(), game, id, 1);
    const many = await measurePage(url, await newPage(), game, id, 31);
    console.log(`${game}/${id}: with 1 rival ${few}, with 31 ${many}`);
  }
});
