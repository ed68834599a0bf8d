import { expect, test } from 'vitest';
import { windowsView } from '@/components/games/windows';
import { framingFor } from '@/components/games/windows/framing';
import { SCENE, stretchOf } from '@/components/games/windows/geometry';
import { PLAY_TUNE } from '@/components/games/windows/sounds';
import { fitViewport } from '@/components/stage/viewport';
import { voiceSteps } from '@/lib/browser/audio/score';
import { windows } from '@/lib/games/windows';
import { boundsOf } from '@/lib/games/windows/level';
import { WINDOW } from '@/lib/games/windows/tuning';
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

test('a laptop shows the whole desk, a phone on its side the window, and one upright an overview', () => {
  const shown = (width: number, height: number) => {
    const { framing, hasOverview } = framingFor({ width, height });
    return { ...fitViewport({ width, height }, 2, framing), hasOverview };
  };
  expect(shown(1050, 720)).toMatchObject({ ...SCENE, hasOverview: false });
  expect(shown(500, 390).width).toBeGreaterThan(WINDOW.width);
  expect(shown(500, 390).height).toBeGreaterThan(WINDOW.height);
  expect(shown(390, 556)).toMatchObject({ scale: 0.8125, hasOverview: true });
});

test('every level has a backdrop, and the camera never looks past its edges', () => {
  for (const { level } of levels.at(-1)!.course.stages) {
    const { left, top, right, bottom } = boundsOf(level.elements.slice(0, 1));
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    expect(stretchOf(level), level.name).toMatchObject({ hasBackdrop: true, area });
  }
});
