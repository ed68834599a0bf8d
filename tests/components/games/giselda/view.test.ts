/** @module-tag slow */

import { expect, test } from 'vitest';
import { outlineOf, toAscii } from '@/components/games/giselda/art/font';
import { blinking, POSES, SHOVING } from '@/components/games/giselda/art/hero';
import { coatsOf, paintAhead, terrainOf } from '@/components/games/giselda/art/terrain';
import { describeSprites } from '@/components/games/giselda/sprites';
import {
  AREA,
  BESIDE,
  cornerOf,
  focus,
  framingFor,
  HANDHELD,
} from '@/components/games/giselda/layout';
import { captionOf } from '@/components/games/giselda/hud/captions';
import { mapOf } from '@/components/games/giselda/hud/map';
import { hearts } from '@/components/games/giselda/hud/readouts';
import { TUNES_BY_LOOK } from '@/components/games/giselda/quest/tunes';
import { SOUNDS } from '@/components/games/giselda/audio/sounds';
import { TITLE_TUNE, tuneFor, TUNES } from '@/components/games/giselda/audio/tunes';
import { warningsOf } from '@/components/games/giselda/hud/offscreen';
import { Camera } from '@/components/stage/camera';
import { fitViewport } from '@/components/stage/viewport';
import { is } from '@/lib/engine/behaviour';
import { rankedSeed } from '@/lib/engine/course';
import { eachTick } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { giselda } from '@/lib/games/giselda';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { area, TinyRun, room } from '@/tests/lib/games/giselda/tiny';
import { shippedLevels } from '@/tests/support/shipped';

test('the font draws each printable character in its own way', () => {
  const outlines = Array.from({ length: 94 }, (_, index) =>
    outlineOf(String.fromCharCode(33 + index)),
  );
  expect(new Set(outlines).size).toBe(94);
  expect(outlines.join()).not.toContain('NaN');
});

test('text that is not ASCII is brought as near as can be', () => {
  expect(toAscii('“Café” – 城')).toBe('"Cafe" - ?');
  expect(toAscii('Walk with ← D')).toBe('Walk with Left D');
});

test('the hero is 5 by 3 in every pose, and drawn wherever he can be hurt', () => {
  const poses = [...Object.values(POSES), ...Object.values(SHOVING)].flat();
  for (const figure of [...poses, ...poses.map(blinking)]) {
    expect(figure.join('\n')).toMatch(/^.\S{3}.\n.\S{3}.\n.{5}$/);
  }
});

const CAMPAIGNS = ['campaign', 'campaign-quest'];

test.each(CAMPAIGNS)(
  'all through %s, each sprite has art and an id of its own',
  async (name) => {
    const { course, holds } = (await shippedLevels('giselda')).find(({ id }) => id === name)!;
    const world = giselda.start(course, { seed: rankedSeed(course) });
    const faults = [];
    for (const input of eachTick(holds)) {
      advance(giselda, world, input);
      const sprites = describeSprites(world, world.tick);
      if (new Set(sprites.map(({ id }) => id)).size < sprites.length) faults.push(world.tick);
      faults.push(...sprites.filter(({ art, x, y }) => !art.width || Number.isNaN(x + y)));
    }
    expect(faults).toEqual([]);
  },
  120_000,
);

test('every sound is square waves, and every pattern is 16 steps at 8 a second', () => {
  const tunes = [TITLE_TUNE, ...Object.values(TUNES), ...Object.values(TUNES_BY_LOOK)];
  const voices = tunes.flatMap((tune) => tune!.voices);
  const patterns = voices.flatMap(({ notes }) => notes.split(' | '));
  expect(new Set([...voices, ...Object.values(SOUNDS).flat()].map(({ wave }) => wave))).toEqual(
    new Set(['square']),
  );
  expect(new Set(patterns.map((pattern) => pattern.split(' ').length))).toEqual(new Set([16]));
  expect(new Set(tunes.map((tune) => tune!.stepsPerSecond))).toEqual(new Set([8]));
});

test('the music follows the danger', () => {
  const tuneIn = (tiles) => tuneFor(new TinyRun(room(`c.... ${tiles} .....`)).play('idle').world);
  expect(['.....', '..U.S', '..D..'].map(tuneIn)).toEqual([
    TUNES.exploring,
    TUNES.battle,
    TUNES.duel,
  ]);
});

test('hearts show halves', () => {
  expect(hearts({ health: 3, fullHealth: 6 }).split('\n')[1]).toBe('\\##/ \\# . .  .');
});

test('the map shows only the areas that have been visited', () => {
  const run = new TinyRun({ '0-0.txt': area('www wcr www'), '0-1.txt': area('www l.w www') });
  expect(mapOf(run.world).trim()).toBe('[@]-');
  expect(mapOf(run.play('right*10').world).trim()).toBe('[ ]-[@]');
});

test('a sign is read from beside it', () => {
  const run = new TinyRun({ '0-0.txt': room('c..1'), 'dungeon.txt': 'area: 0-0\nsign1: Hello.' });
  expect([captionOf(run.world), captionOf(run.play('right*40').world)?.text]).toEqual([
    null,
    'Hello.',
  ]);
});

test('no sign names a key, which the player may not have', async () => {
  const campaigns = await Promise.all(CAMPAIGNS.map((id) => shippedCourse('giselda', id)));
  const signs = campaigns
    .flatMap(({ course }) => course.levels)
    .flatMap(({ level }) => level.areas.flatMap((each) => Object.values(each.signs)))
    .join(' ');
  expect(signs).not.toMatch(/\b(arrow keys|wasd|space|x|z)\b/i);
  expect(signs).toContain('{attack}');
  expect(signs.replace(/\{(move|attack|item|swap|menu)\}/g, '')).not.toContain('{');
});

test('a laptop shows a whole area, and a phone comes close enough to read', () => {
  expect(framingFor({ width: 1050, height: 720 })).toBe(BESIDE);
  for (const box of [
    { width: 390, height: 556 },
    { width: 500, height: 390 },
  ]) {
    expect(fitViewport(box, 3, framingFor(box)).scale).toBeGreaterThan(0.65);
  }
});

test('on a phone the view slides one way into the next area, and never jumps', () => {
  const run = new TinyRun({
    '0-0.txt': area(`${'w'.repeat(16)} w${'.'.repeat(13)}cr ${'w'.repeat(16)}`),
    '0-1.txt': area('www l.w www'),
  });
  const { bounds } = HANDHELD;
  const viewport = fitViewport({ width: 390, height: 556 }, 2, HANDHELD);
  const lens = new Camera();
  const edge = () => {
    const { world } = run;
    const camera = lens.follow(focus(world), 1, viewport, bounds);
    const { x } = cornerOf({ camera, world, fraction: 0 }, { viewport, bounds });
    return x + world.room.area.east * AREA.width;
  };
  const edges = [edge()];
  run.until(() => is(run.hero, 'crossing'), 'right');
  for (let tick = 0; tick < 40; tick++, run.play('idle')) edges.push(edge());
  const steps = edges.slice(1).map((each, index) => each - edges[index]!);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps)).toBeLessThan(30);
  expect(edges.at(-1)).toBe(AREA.width);
});

test('terrain that is painted ahead, a row at a time, is the same as any other', () => {
  const [early, late] = [1, 2].map(() => new TinyRun(room('c~o ~.1')).world.room.area);
  let rows = 0;
  while (paintAhead(early)) rows++;
  expect(rows).toBe(50);
  expect(coatsOf(early).flatMap(({ paths }) => paths)).toEqual(terrainOf(late).paths);
});

test('a monster that is about to attack from out of view is pointed to', () => {
  const run = new TinyRun(room('c.........B'));
  const seen = (width) => warningsOf(run.world, { x: 0, y: 0 }, { width, height: 400 });
  expect(seen(200)).toEqual([]);
  run.until(() => is(run.monster, 'telling'));
  expect(seen(200)).toEqual([{ text: '!>>', isUrgent: true, column: 17, row: 4 }]);
  expect(seen(800)).toEqual([]);
});

test('a path runs on under a door', () => {
  const [door, path] = ['SSSSS', '====='].map((row) =>
    terrainOf(new TinyRun(`${area('wwww wcJw wwww')}\n=====\n${row}`).world.room.area),
  );
  expect(door).toEqual(path);
});
