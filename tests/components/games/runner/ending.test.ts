import { expect, it } from 'vitest';
import { runnerView } from '@/components/games/runner';
import { runner } from '@/lib/games/runner';
import { shippedLevels } from '@/tests/support/shipped';

it('has an ending for the campaign, and none for a single level', async () => {
  const levels = await shippedLevels('runner');
  const endingOf = (index: number) =>
    runnerView.ending?.(runner.start(levels.at(index)!.course, { seed: 0 }));
  expect(endingOf(-1)?.art).toMatchObject({ width: 240, height: 96 });
  expect(endingOf(0)).toBeNull();
});
