import { expect, test } from 'vitest';
import { pizzaView } from '@/components/games/pizza';
import { rankedSeed } from '@/lib/engine/course';
import { play } from '@/lib/engine/run';
import { pizza } from '@/lib/games/pizza';
import { shippedLevels } from '@/tests/support/shipped';

test('the last boss of each shift and every campaign have an ending, and no other map has', async () => {
  const headlines = {};
  for (const { id, course, holds } of await shippedLevels('pizza')) {
    await pizzaView.prepare(course);
    const world = play(pizza, pizza.start(course, { seed: rankedSeed(course) }), holds);
    const ending = pizzaView.ending(world);
    if (!ending) continue;
    expect(ending.art).toMatchObject({ width: 240, height: 96 });
    headlines[id] = ending.headline;
  }
  expect(headlines).toEqual({
    '12-the-demon-king': expect.any(String),
    '24-the-slicer': 'Shift over!',
    campaign: headlines['12-the-demon-king'],
    'campaign-second-shift': 'Shift over!',
    'campaign-overtime': 'Clocked off!',
  });
});
