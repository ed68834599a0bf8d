import { expect, test } from 'vitest';
import { windowsView } from '@/components/games/windows';
import { PLAY_TUNE } from '@/components/games/windows/sounds';
import { voiceSteps } from '@/lib/browser/audio/score';
import { windows } from '@/lib/games/windows';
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
