import { sketch } from '@/components/stage/bitmap';
import { lazy } from '@/components/stage/lazy';
import type { Sprite } from '@/components/stage/sprite';
import type { Sees } from '@/components/stage/sprite-cache';
import { BELT_SPEED, PIXEL, TILE_PIXELS } from '@/lib/games/pizza/tuning';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { Ground, type Terrain } from '@/lib/games/pizza/world/terrain';

const CLEAT = sketch('wwwwww yyyyyo').outlined().art();
/** The tiles from one cleat to the next. */
const SPACING = 3;

/** Each stretch of belt that one cleat runs along, by the pixel that it starts from. */
const stretchesOf = lazy((terrain: Terrain) =>
  [-1, 1].flatMap((way) => {
    const belt = way < 0 ? Ground.beltLeft : Ground.beltRight;
    return terrain.cellsOf(belt).flatMap(({ column, row }) => {
      if (terrain.at(column - way, row) === belt) return [];
      let tiles = 1;
      while (terrain.at(column + way * tiles, row) === belt) tiles++;
      return Array.from({ length: Math.ceil(tiles / SPACING) }, (_, count) => ({
        way,
        x: (column + Number(way < 0) + way * count * SPACING) * TILE_PIXELS,
        y: row * TILE_PIXELS + CLEAT.height,
        length: (tiles - count * SPACING) * TILE_PIXELS,
      }));
    });
  }),
);

/** Cleats that travel at a belt's own speed. Only their places change, so the tiles are never redrawn. */
export function beltSprites({ terrain }: PizzaWorld, clock: number, sees: Sees): Sprite[] {
  const along = ((clock * BELT_SPEED) / PIXEL) % (SPACING * TILE_PIXELS);
  return stretchesOf(terrain)
    .filter(sees)
    .map(({ way, x, y, length }) => ({
      id: `cleat:${x}:${y}:${way}`,
      entity: 'cleat',
      state: 'running',
      art: CLEAT,
      x: x + way * Math.min(along, length),
      y,
      // It shrinks away over the belt's end.
      scaleX: Math.max(0, Math.min(1, (length - along) / CLEAT.width)),
      abrupt: true,
    }));
}
