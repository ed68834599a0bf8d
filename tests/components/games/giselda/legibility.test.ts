/** How bright things are, measured from the art that is drawn. */

import { expect, test } from 'vitest';
import { ORBS, SWITCHES } from '@/components/games/giselda/art/fixtures';
import { GLYPH } from '@/components/games/giselda/art/font';
import { HERO_INKS, POSES, REVERSED } from '@/components/games/giselda/art/hero';
import { lookOf } from '@/components/games/giselda/art/looks';
import { BOLD, GLOWING, print, VIVID } from '@/components/games/giselda/art/print';
import { terrainOf } from '@/components/games/giselda/art/terrain';
import { MONSTER_INKS } from '@/components/games/giselda/art/things';
import { LOOKS, PLAIN_LOOKS } from '@/lib/games/giselda/level/dungeon';
import { FIGURES } from '@/lib/games/giselda/monsters/figures';
import { TinyRun, room } from '@/tests/lib/games/giselda/tiny';

/** About how much of its cell a character's strokes cover. */
const INKED = 0.3;

/** Red, green and blue from 0 to 1, for the three ways in which this game writes a colour. */
function channels(colour: string): number[] {
  const mixed = /^color-mix\(in srgb, (#\w+) (\d+)%, (.+)\)$/.exec(colour);
  if (mixed) {
    const [share, other] = [Number(mixed[2]) / 100, channels(mixed[3])];
    return channels(mixed[1]).map((value, index) => value * share + other[index] * (1 - share));
  }
  if (colour.startsWith('#')) return colour.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  const [hue, saturation, lightness] = colour.match(/[\d.]+/g).map(Number);
  const reach = (saturation / 100) * Math.min(lightness / 100, 1 - lightness / 100);
  return [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    return lightness / 100 - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
  });
}

function luminance(colour: string): number {
  const [red, green, blue] = channels(colour).map((value) => value ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The luminance of each cell that has paper, by `column row`. */
function cellsOf({ paths }): Map<string, number> {
  const cells = new Map<string, number>();
  for (const { colour, d, pen } of paths) {
    for (const [, x, y, width = GLYPH.width] of d.matchAll(/M(\d+) (\d+)(?:h(\d+))?/g)) {
      for (let across = 0; across < width; across += GLYPH.width) {
        const key = `${(Number(x) + across) / GLYPH.width} ${y / GLYPH.height}`;
        const own = luminance(colour);
        cells.set(key, pen ? cells.get(key) * (1 - INKED) + own * INKED : own);
      }
    }
  }
  return cells;
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const brightness = (art) => mean([...cellsOf(art).values()]);

/** The brightness of each patch of an area that is the size of the hero. */
function patchesOf(area): number[] {
  const cells = cellsOf(terrainOf(area));
  return [...cells.keys()].flatMap((key) => {
    const [column, row] = key.split(' ').map(Number);
    const patch = Array.from({ length: 15 }, (_, index) =>
      cells.get(`${column + (index % 5)} ${row + Math.floor(index / 5)}`),
    );
    return patch.includes(undefined) ? [] : mean(patch);
  });
}

const heroes = Object.values(POSES)
  .flat()
  .map((figure) => brightness(print(figure, HERO_INKS, REVERSED)));
const monsters = Object.entries(FIGURES).flatMap(([kind, views]) =>
  Object.values(views)
    .flat()
    .map((figure) => brightness(print(figure, MONSTER_INKS[kind], BOLD))),
);

test.each(LOOKS)(
  'in the %s look, the hero stands out most, then monsters, then scenery',
  (look) => {
    const { area } = new TinyRun({
      '0-0.txt': room('c.o.o.o.o.o.o .o.o.o.o.o.o. ~~~.......... ~~~..........'),
      'dungeon.txt': `area: 0-0\nlook: ${look}`,
    }).world.room;
    const patches = patchesOf(area).sort((a, b) => a - b);
    const floor = patches[patches.length >> 1];
    const contrast = (value) => (value + 0.05) / (floor + 0.05);
    const scenery = contrast(patches.at(-1));
    expect(contrast(Math.min(...heroes))).toBeGreaterThan(1.1 * contrast(Math.max(...monsters)));
    expect(contrast(Math.min(...monsters))).toBeGreaterThan(1.3 * scenery);
    expect(scenery).toBeGreaterThan(1.3);
  },
);

test('no two looks are drawn alike, and an area that names none has one of the first nine', () => {
  const { area } = new TinyRun(room('c.o~')).world.room;
  const drawn = LOOKS.map((look) => JSON.stringify(terrainOf({ ...area, look })));
  expect(new Set(drawn).size).toBe(LOOKS.length);
  const given = Array.from({ length: 40 }, (_, north) => lookOf({ look: null, north }));
  expect(new Set(given)).toEqual(new Set(PLAIN_LOOKS));
});

test('switches and orbs each have a colour of their own, and are dimmer than most monsters', () => {
  const drawings = [SWITCHES.crystal[0], SWITCHES.eye[0], SWITCHES.brazier[0], ORBS.red, ORBS.blue];
  expect(new Set(drawings.map(({ inks }) => inks[0])).size).toBe(drawings.length);
  const usual = monsters.toSorted((a, b) => a - b)[monsters.length >> 1];
  for (const drawing of drawings) {
    const finish = Object.values(ORBS).includes(drawing) ? GLOWING : VIVID;
    expect(brightness(print(drawing.frames[0], drawing.inks, finish))).toBeLessThan(usual);
  }
});
