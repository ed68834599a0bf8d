import { expect, test } from 'vitest';
import { windowsView } from '@/components/games/windows';
import { hasOverview, LEGIBLE, WHOLE_DESK } from '@/components/games/windows/scene/framing';
import { SCENE, scrollAreaOf } from '@/components/games/windows/geometry';
import { fitViewport } from '@/components/stage/viewport';
import { voiceSteps } from '@/lib/browser/audio/score';
import { eachTick } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { windows } from '@/lib/games/windows';
import { boundsOf } from '@/lib/games/windows/format/level';
import { shippedLevels } from '@/tests/support/shipped';

const levels = await shippedLevels('windows');
const start = (index: number) => windows.start(levels.at(index)!.course, { seed: 0 });

test('a level has a tune for what is in it, whose voices keep in step', () => {
  const tunes = [0, 19, 33].map((index) => windowsView.tune(start(index)));
  expect(new Set(tunes).size).toBe(3);
  for (const { voices } of tunes) {
    expect(voices.map((voice) => 128 % voiceSteps(voice, 1).length)).toEqual(voices.map(() => 0));
  }
});

test('the finale and the campaigns have endings, and no other level has one', () => {
  const endings = levels.flatMap(({ id }, index) => {
    const ending = windowsView.ending?.(start(index));
    return ending ? [[id, ending.art.width, ending.art.height]] : [];
  });
  expect(endings).toEqual(
    ['40-shut-down', 'campaign', 'campaign-service-pack'].map((id) => [id, 240, 96]),
  );
});

test('every cue of every stored replay has a sound', () => {
  const cues = new Set<string>();
  levels.forEach(({ holds }, index) => {
    const world = start(index);
    for (const input of eachTick(holds)) {
      advance(windows, world, input);
      for (const { type } of world.cues) cues.add(type);
    }
  });
  expect([...cues]).toContain('gateShut');
  expect([...cues].filter((cue) => !windowsView.sounds[cue])).toEqual([]);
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
  for (const { level } of levels.flatMap(({ course }) => course.levels)) {
    const { left, top, right, bottom } = boundsOf(level.elements.slice(0, 1));
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    expect(scrollAreaOf(level), level.name).toMatchObject({ hasBackdrop: true, area });
  }
});
