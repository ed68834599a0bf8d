import { compose, type Part, type Picture } from '@/components/stage/bitmap';
import { wrap } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Coat } from '@/components/stage/TileLayer';
import { TILE } from './tileset';

/**
 * A pattern is fixed to the map's origin, so a picture several cells large can be one Art if it is
 * rolled to start at its own place. The key is that place, in pixels, within the padded picture.
 */
const rolledArt = lazy((picture: Picture) =>
  lazy((key: string): Art => {
    const [width = 0, height = 0, x = 0, y = 0] = key.split(' ').map(Number);
    return compose(width, height, [picture, 0, 0]).rolled(x, y).art();
  }),
);

/** Coats that show pictures of any size at places given in pixels. Later ones cover earlier ones. */
export function scatter(parts: readonly Part[]): Coat[] {
  const layers: Map<string, Art>[] = [];
  for (const [picture, x, y] of parts) {
    const [left, top] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    const columns = Math.ceil((x + picture.width) / TILE) - left;
    const rows = Math.ceil((y + picture.height) / TILE) - top;
    const [width, height] = [columns * TILE, rows * TILE];
    const art = rolledArt(picture)(`${width} ${height} ${wrap(x, width)} ${wrap(y, height)}`);
    const cells = Array.from(
      { length: columns * rows },
      (_, index) => `${left + (index % columns)} ${top + Math.floor(index / columns)}`,
    );
    const depth = layers.findLastIndex((layer) => cells.some((cell) => layer.has(cell))) + 1;
    const layer = (layers[depth] ??= new Map());
    for (const cell of cells) layer.set(cell, art);
  }
  return layers.map((layer) => (column, row) => layer.get(`${column} ${row}`));
}
