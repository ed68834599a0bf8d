import { Picture } from '@/components/stage/bitmap';
import { INK, noise, shadeOf, type Ramp } from '@/components/stage/ink';
import { TILE, type Tileset } from './tileset';

/** The bits of a mask that tells which sides and corners of a cell are exposed. */
export const [TOP, RIGHT, BOTTOM, LEFT] = [1, 2, 4, 8];
/** Added to a mask of ground whose top is under lava, where nothing grows. */
export const BARE = 256;
export const NEIGHBOURS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The pixels between a place in a tile and the nearest exposed neighbour. */
function depthAt(mask: number, x: number, y: number): number {
  const gap = (direction: number, at: number): number =>
    direction < 0 ? at : direction > 0 ? TILE - 1 - at : 0;
  const gaps = NEIGHBOURS.map(([dx, dy], bit) =>
    mask & (1 << bit) ? Math.hypot(gap(dx, x), gap(dy, y)) : Infinity,
  );
  return Math.min(...gaps);
}

/** Steps from the nearest outer corner of a tile, along the grid. */
function fromCorner(mask: number, x: number, y: number): number {
  const across = Math.min(mask & LEFT ? x : TILE, mask & RIGHT ? TILE - 1 - x : TILE);
  return across + Math.min(mask & TOP ? y : TILE, mask & BOTTOM ? TILE - 1 - y : TILE);
}

/** Two tiles square of ground, each with the same sides exposed. Stones darken with depth. */
export function groundTile({ shades, relief, cap }: Tileset['ground'], mask: number): Picture {
  return new Picture(TILE * 2, TILE * 2, (x, y) => {
    const [u, v] = [x % TILE, y % TILE];
    const [depth, corner] = [depthAt(mask, u, v), fromCorner(mask, u, v)];
    if (corner < 2) return undefined;
    const capped = mask & TOP && !(mask & BARE) ? cap.at(x, v) : undefined;
    if (corner === 2 || (depth === 0 && (!capped || v > 0))) return INK.k;
    if (capped) return capped;
    const { stone, facing } = relief(x, y);
    const reach = depth + noise(stone) * 4 + ((x + y) % 2);
    const gloom = reach > 15 ? 2 : reach > (mask & TOP ? 12 : 7) ? 1 : 0;
    if (depth === 1 && facing < 3) return shadeOf(shades, mask & LEFT && u === 1 ? 0 : 3);
    return shadeOf(shades, gloom === 2 ? 3 + facing : facing + gloom);
  });
}

/** Eight tiles by four of deep ground, with things buried in it. */
export function deepGround(ground: Tileset['ground']): Picture {
  const stones = groundTile(ground, 0);
  const picture = new Picture(128, 64, (x, y) => stones.at(x % 32, y % 32));
  ground.buried.forEach((thing, index) => {
    picture.stamp(thing, 18 + index * 32, 3 + ((index * 2 + (index >> 1)) % 4) * TILE);
  });
  return picture;
}

/** The dressed edge of masonry on one side, to lay over the bricks. */
export function masonryEdge([light, mid, shade, dark]: Ramp, side: number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    if (side === TOP) {
      if (x === 15 && y > 1 && y < 5) return dark;
      return [INK.k, light, mid, mid, shade, dark, '#1f102855'][y];
    }
    if (side === BOTTOM) return [INK.k, dark, shade][15 - y];
    const [inset, length] = [side === LEFT ? x : 15 - x, y < 8 ? 6 : 4];
    if (inset === 0) return INK.k;
    if (inset > length) return undefined;
    if (inset === length || y % 8 === 7) return dark;
    return shadeOf([light, mid, shade], Number(side === RIGHT) + Number(y % 8 > 0));
  });
}

/** Some tiles, each with the same exposed sides outlined. */
export function edged(tiles: Picture, mask: number): Picture {
  return tiles.mapped((colour, across, down) => {
    const [x, y] = [across % TILE, down % TILE];
    if (fromCorner(mask, x, y) === 0) return undefined;
    return depthAt(mask, x, y) === 0 ? INK.k : colour;
  });
}

/** A one-way plank, with an iron cap on each exposed end. */
export function plank([light, mid, shade, dark]: Ramp, mask: number): Picture {
  const picture = new Picture(TILE, TILE, (x, y) => {
    const grain = (y === 2 && x > 3 && x < 8) || (y === 3 && x > 9 && x < 13);
    if (x === 15 && y > 1 && y < 5) return dark;
    return grain ? shade : [INK.k, light, mid, mid, shade, INK.k][y];
  });
  const cap = new Picture(3, 6, (x, y) => (x === 1 && y === 2 ? INK.w : y > 3 ? INK.A : INK.a));
  if (mask & LEFT) picture.stamp(cap.outlined(), 0, 0);
  if (mask & RIGHT) picture.stamp(cap.outlined(), 11, 0);
  return picture;
}

/** A fluted shaft, with a capital or plinth on each exposed end. */
export function pillarTile(ramp: Ramp, mask: number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const end = Math.min(mask & TOP ? y : TILE, mask & BOTTOM ? 15 - y : TILE);
    if (end === 2 || end === 5) return x > 0 && x < 15 ? ramp[3] : undefined;
    if (end < 2) return ramp[x < 6 ? 0 : x < 13 ? 1 : 2];
    const shade = (end < 5 ? '.10001111122223.' : '..310010112123..')[x];
    return shade === '.' ? undefined : ramp[Number(shade)];
  });
}
