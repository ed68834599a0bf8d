import * as v from 'valibot';
import { expect, it } from 'vitest';
import { GRID } from '@/lib/editor/games/invaders/grid';
import { changeStage, newWave, withRules, withWaves } from '@/lib/editor/games/invaders/waves';
import { gridAdapter } from '@/lib/editor/grid/adapter';
import { currentArea, levelOf, withGrid } from '@/lib/editor/grid/pack';

const adapter = gridAdapter('invaders', GRID);
const starter = { doc: adapter.starter, selection: adapter.noSelection };
const raid = withRules(starter, true);
const twoWaves = withWaves(raid, [currentArea(raid), newWave(currentArea(raid).settings)], 1);

it('turns a formation into a sound raid, and back', async () => {
  expect(adapter.inspect(raid.doc)).toEqual([]);
  expect(await adapter.toText(raid)).toMatch(/wave: swoop\n\.+B\.+\n\.+WWWWW/);
  expect(currentArea(withRules(raid, false)).grid).toEqual(currentArea(starter).grid);
});

it('keeps the waves of a raid that has several', () => {
  expect(withRules(twoWaves, false)).toBe(twoWaves);
});

it("writes a stage's setting whichever wave it was changed in", async () => {
  const changed = changeStage(twoWaves, { dives: 60 });
  const secondAlone = withWaves(changed, levelOf(changed).areas.slice(1), 0);
  for (const work of [changed, secondAlone])
    expect(await adapter.toText(work)).toMatch(/dives: +60/);
});

it('points at the wave that a problem is in', () => {
  expect(adapter.inspect(withGrid(twoWaves, ['   ']).doc)).toMatchObject([
    { message: 'The wave has no raiders and no boss', where: { area: 1 } },
  ]);
});

it('opens a draft that was stored before raids', () => {
  const { settings } = currentArea(starter);
  const old = Object.entries(settings).filter(
    ([key]) => !['weapons', 'dives', 'wave'].includes(key),
  );
  expect(v.parse(GRID.settingsSchema, Object.fromEntries(old))).toEqual(settings);
});
