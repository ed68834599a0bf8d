import { expect, it } from 'vitest';
import { captionsOf } from '@/components/games/pizza/scene/captions';
import { overlaps, touches } from '@/lib/engine/collision';
import { tileAt, type PizzaMap } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { shippedLevels } from '@/tests/support/shipped';

const maps = (await shippedLevels('pizza'))
  .filter(({ course }) => !course.campaign)
  .map(({ course }) => course.levels[0].level as PizzaMap);

it.each(maps)('no sign of $name covers another', (map) => {
  const captions = captionsOf(map);
  const covered = captions.filter((a) => captions.some((b) => a !== b && overlaps(a, b)));
  expect(covered.map(({ lines }) => lines.join(' '))).toEqual([]);
});

it('wraps a sign between words, and loses none', () => {
  for (const map of maps) {
    const texts = [...map.legend.values()].flatMap((tile) =>
      tile.kind === 'sign' ? tile.text : [],
    );
    expect(new Set(captionsOf(map).map(({ lines }) => lines.join(' ')))).toEqual(new Set(texts));
  }
});

it.each(maps)('no sign of $name covers a ledge, a danger or a thing', (map) => {
  const scenery = ['solid', 'open', 'empty', 'sign'];
  const inPlay = {
    size: TILE_PIXELS,
    has: (column, row) => !scenery.includes(tileAt(map, column, row)?.kind ?? 'empty'),
  };
  const covering = captionsOf(map).filter((caption) => touches(inPlay, caption));
  expect(covering.map(({ lines }) => lines.join(' '))).toEqual([]);
});
