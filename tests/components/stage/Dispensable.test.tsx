// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Dispensable } from '@/components/stage/Dispensable';
import { StageContext } from '@/components/stage/stage-context';
import { dropsScenery } from '@/lib/browser/saves/profile';

it('drops its layers when frames come slowly, but not for pauses, and not if that is turned off', () => {
  let [now, onFrame] = [0, undefined];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const stage = { watch: (listener) => ((onFrame = listener), () => {}) };
  render(
    <StageContext value={stage}>
      <Dispensable>hills</Dispensable>
    </StageContext>,
  );
  const frames = (count, ms) =>
    act(() => {
      for (let frame = 0; frame < count; frame++) onFrame((now += ms));
    });
  for (let pause = 0; pause < 10; pause++) {
    frames(60, 1000 / 60);
    frames(1, 3000);
  }
  expect(screen.queryByText('hills')).not.toBeNull();
  for (let frame = 0; frame < 100 && screen.queryByText('hills'); frame++) frames(1, 40);
  frames(200, 1000 / 60);
  expect(screen.queryByText('hills')).toBeNull();
  act(() => dropsScenery.update(() => false));
  expect(screen.queryByText('hills')).not.toBeNull();
});
