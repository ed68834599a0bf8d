import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { shippedLevels } from '@/tests/support/shipped';

test('every map is tall enough to fill a 720p window and an upright phone', async () => {
  const maps = (await shippedLevels('pizza')).flatMap(({ course }) => course.levels);
  const short = maps.filter(({ level }) => level.height < 24);
  expect(short.map(({ level }) => level.name)).toEqual([]);
});

test('the route through Return to Sender sends a bone back at each of its three hoists', async () => {
  const id = '10-return-to-sender';
  const { game, course } = await shippedCourse('pizza', id);
  const { inputs } = JSON.parse(readFileSync(`public/levels/pizza/${id}.replay.json`, 'utf8'));
  const world = game.start(course, { seed: rankedSeed(course) });
  const thirds = new Set<number>();
  for (const input of eachTick(parseInputs(inputs, game.buttons))) {
    advance(game, world, input);
    if (!world.cues.some(({ type }) => type === 'batted')) continue;
    thirds.add(Math.floor((3 * game.status(world).player.x) / course.levels[0].level.width));
  }
  expect([...thirds]).toEqual([0, 1, 2]);
});
