import { describe, expect, test } from 'vitest';
import { backdrop } from '@/components/games/pizza/worlds/backdrops';
import { SPRITES } from '@/components/games/pizza/art/sprites';
import { terrainCoats } from '@/components/games/pizza/worlds/terrain';
import { TITLE } from '@/components/games/pizza/art/title';
import { SOUNDS } from '@/components/games/pizza/audio/sounds';
import { TUNE as TITLE_TUNE } from '@/components/games/pizza/audio/tunes/title';
import { posesOf } from '@/components/games/pizza/sprites/poses';
import { TUNES, WORLDS } from '@/components/games/pizza/worlds';
import type { Art } from '@/components/stage/pixel-art';
import { voiceSteps } from '@/lib/browser/audio/score';
import {
  SHEET,
  THEMES,
  TUNES as TUNE_NAMES,
  type Look,
  type Theme,
} from '@/lib/games/pizza/level/assets';
import type { Block, PizzaMap, Tile } from '@/lib/games/pizza/level/map';

await Promise.all(THEMES.map(WORLDS.load));
const tunes = await Promise.all(TUNE_NAMES.map(async (name) => [name, await TUNES.load(name)]));

const tile = (kind: Block, look: Look | null): Tile => ({
  kind,
  look,
  sheet: { column: 0, row: 0 },
});

/** The art painted on the middle cell of a three by three map. */
function middle(tileset: Theme, legend: Record<string, Tile>, rows = '... .x. ...'): Art[] {
  const grid = rows.split(' ').map((row) => [...row]);
  const map = { tileset, grid, legend: new Map(Object.entries(legend)), width: 3, height: 3 };
  return terrainCoats(map as unknown as PizzaMap).flatMap((coat) => coat(1, 1) ?? []);
}

describe.each(THEMES)('the %s', (theme) => {
  const kinds = ['solid', 'harmful', 'open', 'open'] as const;
  const looks = SHEET.flatMap((row, index) => row.map((look) => tile(kinds[index]!, look)));

  test('every look and every kind of ground draws something of its own', () => {
    const tiles: Tile[] = [
      ...looks,
      ...['ledge', 'lava', 'water', 'ice'].map((kind) => ({ kind, numbers: [] })),
      ...[-1, 1].map((way) => ({ kind: 'belt', numbers: [way] })),
    ];
    const drawn = tiles.map((x) => middle(theme, { x }).flatMap((art) => art.paths));
    for (const paths of drawn) expect(paths).not.toEqual([]);
    expect(new Set(drawn.map((paths) => JSON.stringify(paths))).size).toBe(tiles.length);
  });

  test.each([
    ['solid', 'plant', 'ground'],
    ['harmful', 'ground', 'spikes'],
    ['open', 'masonry', 'fence'],
  ] as const)('a %s tile with no look, or that of %s, is drawn as %s', (kind, wrong, fallback) => {
    const [expected] = middle(theme, { x: tile(kind, fallback) });
    expect(middle(theme, { x: tile(kind, null) })[0]).toBe(expected);
    expect(middle(theme, { x: tile(kind, wrong) })[0]).toBe(expected);
  });

  test('empty tiles and exits draw nothing', () => {
    expect(middle(theme, { x: tile('empty', 'wall') })).toEqual([]);
    expect(middle(theme, { N: tile('open', 'gate') }, '... .N. ...')).toEqual([]);
  });

  test('the back wall carries on behind a tip, but not past its own edge', () => {
    const legend = { w: tile('open', 'wall'), x: { kind: 'tip', numbers: [] } } as const;
    expect(middle(theme, legend, 'www wxw www')).toEqual(middle(theme, legend, 'www www www'));
    expect(middle(theme, legend, 'w.. wx. w..')).toEqual([]);
  });

  test('each backdrop layer has under 60 KB of path data', () => {
    for (const { art } of backdrop(theme).layers) {
      expect(art.paths.map(({ d }) => d).join('').length).toBeLessThan(60_000);
    }
  });
});

test('a run has at least four distinct frames', () => {
  const { rider, imp, urchin, hound } = SPRITES;
  const bosses = [posesOf('king').charging, posesOf('captain').scuttling, posesOf('owl').climbing];
  for (const run of [rider.running, imp.walking, urchin.walking, hound.charging, ...bosses]) {
    expect(new Set(run.frames.map((art) => JSON.stringify(art))).size).toBeGreaterThanOrEqual(4);
  }
});

test('the title fits the marquee', () => {
  expect(TITLE).toMatchObject({ width: 240, height: 96 });
});

test.each([...tunes, ['title', TITLE_TUNE]])(
  'every voice of the %s tune stays in step',
  (_, tune) => {
    const lengths = tune.voices.map((voice) => voiceSteps(voice, tune.stepsPerSecond).length);
    for (const length of lengths) expect(Math.max(...lengths) % length).toBe(0);

    const bars = tune.voices.flatMap(({ notes }) => notes.split('|'));
    expect(new Set(bars.map((bar) => bar.trim().split(/\s+/).length)).size).toBe(1);
  },
);

test('every sound has a tone, and none is loud', () => {
  for (const sound of Object.values(SOUNDS)) {
    expect(sound).not.toEqual([]);
    for (const { volume } of sound) expect(volume).toBeLessThanOrEqual(0.35);
  }
});
