import { expect, it } from 'vitest';
import { invadersView } from '@/components/games/invaders';
import { invaders } from '@/lib/games/invaders';
import { shippedLevels } from '@/tests/support/shipped';

it('has an ending for the mothership and the serpent, and for no other stage', async () => {
  const levels = await shippedLevels('invaders');
  for (const { course } of levels) await invadersView.prepare?.(course);
  const endings = levels.flatMap(({ id, course }) =>
    invadersView.ending?.(invaders.start(course, { seed: 0 })) ? id : [],
  );
  expect(endings).toEqual(['08-mothership', '16-the-serpent']);
});
