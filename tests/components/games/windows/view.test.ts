import { expect, test } from 'vitest';
import { windowsView } from '@/components/games/windows';
import { hasOverview, LEGIBLE, WHOLE_DESK } from '@/components/games/windows/scene/framing';
import { SCENE, scrollAreaOf } from '@/components/games/windows/scene/geometry';
import { PLAY_TUNE } from '@/components/games/windows/audio/sounds';
import { fitViewport } from '@/components/stage/viewport';
import { voiceSteps } from '@/lib/browser/audio/score';
import { windows } from '@/lib/games/windows';
import { boundsOf } from '@/lib/games/windows/format/level';
import { shippedLevels } from '@/tests/support/shipped';

const levels = await shippedLevels('windows');
const start = (index: number) => windows.start(levels.at(index)!.course, { seed: 0 });

test('a tune plays in a level, and its voices keep in step', () => {
  expect(windowsView.tune(start(0))).toBe(PLAY_TUNE);
  expect(PLAY_TUNE.voices.map((voice) => voiceSteps(voice, 1).length)).toEqual([128, 128]);
});

test('the campaign has an ending, and a single level has none', () => {
  expect(windowsView.ending?.(start(-1))?.art).toMatchObject({ width: 240, height: 96 });
  expect(windowsView.ending?.(start(0))).toBeNull();
});

test('a laptop shows the whole desk, and so does an upright phone, under its close-up', () => {
  const [laptop, phone] = [
    { width: 1050, height: 720 },
    { width: 390, height: 556 },
  ];
  expect([laptop, phone].map(hasOverview)).toEqual([false, true]);
  expect(fitViewport(laptop, 1, LEGIBLE)).toMatchObject(SCENE);
  expect(fitViewport({ width: 390, height: 260 }, 2, WHOLE_DESK)).toMatchObject(SCENE);
});

test('every level has a backdrop, and the camera never looks past its edges', () => {
  for (const { level } of levels.at(-1)!.course.levels) {
    const { left, top, right, bottom } = boundsOf(level.elements.slice(0, 1));
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    expect(scrollAreaOf(level), level.name).toMatchObject({ hasBackdrop: true, area });
  }
});
