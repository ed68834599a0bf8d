// @vitest-environment jsdom
import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { Dispensable, SceneryTrial } from '@/components/stage/Dispensable';
import { AttractContext } from '@/components/stage/run-context';
import { StageContext } from '@/components/stage/stage-context';
import { dropsScenery } from '@/lib/browser/saves/profile';

afterEach(() => {
  cleanup();
  dropsScenery.update(() => true);
});

const hasHills = () => screen.queryAllByText('hills').length > 0;

function show({ scenes = 1, isAttract = false } = {}) {
  const [trial, listeners] = [new SceneryTrial(), []];
  document.timeline = { currentTime: 0 };
  const stage = { watch: (listener) => (listeners.push(listener), () => {}) };
  render(
    <AttractContext value={isAttract}>
      <StageContext value={stage}>
        {Array.from({ length: scenes }, (_, place) => (
          <Dispensable key={place} trial={trial}>
            <p>hills</p>
          </Dispensable>
        ))}
      </StageContext>
    </AttractContext>,
  );
  function frames(count, ms) {
    for (let frame = 0; frame < count; frame++) {
      document.timeline.currentTime += ms();
      act(() => listeners.forEach((listener) => listener()));
    }
  }
  return { frames, playOnSlowDevice: () => frames(300, () => (hasHills() ? 40 : 16)) };
}

it.each([1, 4])('drops the layers that slow a page of %i scenes', (scenes) => {
  show({ scenes }).playOnSlowDevice();
  expect(hasHills()).toBe(false);
  act(() => dropsScenery.update(() => false));
  expect(hasHills()).toBe(true);
});

it('does not take pauses for slowness', () => {
  const { frames } = show();
  for (let pause = 0; pause < 10; pause++) {
    frames(60, () => 16);
    frames(1, () => 3000);
    expect(hasHills()).toBe(true);
  }
});

it('judges nothing by the hall’s demos', () => {
  show({ isAttract: true }).playOnSlowDevice();
  expect(hasHills()).toBe(true);
});

it('still tries once it is turned on after slow play', () => {
  dropsScenery.update(() => false);
  const { playOnSlowDevice } = show();
  playOnSlowDevice();
  expect(hasHills()).toBe(true);
  act(() => dropsScenery.update(() => true));
  playOnSlowDevice();
  expect(hasHills()).toBe(false);
});
