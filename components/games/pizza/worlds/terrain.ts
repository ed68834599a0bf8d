import { compose, Picture, type Part } from '@/components/stage/bitmap';
import { noise } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Coat } from '@/components/stage/TileLayer';
import type { Look, Theme } from '@/lib/games/pizza/level/assets';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import { artOfWorld } from '.';
import { BELTS, iceTile, WATER_BODY, WATER_TOP } from '../art/tiles/surfaces';
import { halo, LAVA_SURFACE, lavaBody, SPIKES } from '../art/tiles/materials';
import { scatter } from '../art/tiles/props';
import {
  BARE,
  BOTTOM,
  deepGround,
  edged,
  groundTile,
  LEFT,
  masonryEdge,
  NEIGHBOURS,
  pillarTile,
  plank,
  RIGHT,
  TOP,
} from '../art/tiles/solids';
import { isLiquid, isSolid, tileMapOf, type Surface, type TileMap } from '../art/tiles/tile-map';
import { TILE, type Tileset } from '../art/tiles/tileset';

const SIDES = TOP | RIGHT | BOTTOM | LEFT;

const artOf = lazy((picture: Picture) => picture.art());
const byMask = (draw: (mask: number) => Picture): ((mask: number) => Art) =>
  lazy((mask: number) => draw(mask).art());

const SPIKES_UP = compose(TILE, TILE, [SPIKES, 0, 0], [SPIKES, 8, 0]);
/** In order of preference: the side that a solid is on, and the spikes that grow from it. */
const SPIKE_ROOTS = [
  [0, 1, SPIKES_UP],
  [0, -1, SPIKES_UP.flipped()],
  [1, 0, SPIKES_UP.turned().mirrored()],
  [-1, 0, SPIKES_UP.turned()],
] as const;
const LAVA_BODY = lavaBody();
const LAVA_TOP = compose(32, TILE, [LAVA_BODY, 0, 3])
  .mapped((colour, x, y) => (LAVA_SURFACE.at(x, y) ? undefined : colour))
  .stamp(LAVA_SURFACE, 0, 0);

/** Masonry and lava darken by these shares, one and two cells in from their surface. */
const GLOOM = [0, 0.3, 0.55];
const byDepth = (picture: Picture, dark: string): Art[] =>
  GLOOM.map((share) => picture.hazed(dark, share).art());
const LAVA_DEPTHS = byDepth(LAVA_BODY, '#5c1020');

const iceArt = byMask(iceTile);

/** The shade on a back wall: a rim at its open sides, and a shadow under whatever is above. */
const wallShade = byMask(
  (mask) =>
    new Picture(TILE, TILE, (x, y) => {
      if ((mask & LEFT && x < 2) || (mask & RIGHT && x > 13)) return '#140a1c77';
      return mask & TOP && y < 6 ? `#140a1c${y < 3 ? '77' : '3a'}` : undefined;
    }),
);

interface TerrainContext {
  readonly tiles: Tileset;
  readonly halo: Picture | undefined;
  readonly bricks: readonly Art[];
  readonly gate: (size: string) => Picture;
  readonly edges: Record<'ground' | 'masonry' | 'roof' | 'ledge' | 'pillar', (mask: number) => Art>;
}

const kitOf = lazy((theme: Theme): TerrainContext => {
  const tiles = artOfWorld(theme).tiles();
  const { ground, light } = tiles;
  return {
    tiles,
    halo: light.glow && halo(23, light.glow.colour),
    bricks: byDepth(tiles.masonry.fill, '#1c1830'),
    gate: lazy((size) => {
      const [columns = 1, rows = 1] = size.split(' ').map(Number);
      return tiles.gate(columns * TILE, Math.max(26, rows * TILE));
    }),
    edges: {
      ground: byMask((mask) => (mask ? groundTile(ground, mask) : deepGround(ground))),
      masonry: byMask((side) => masonryEdge(tiles.masonry.trim, side)),
      roof: byMask((mask) => edged(tiles.roof, mask)),
      ledge: byMask((mask) => plank(tiles.ledge, mask)),
      pillar: byMask((mask) => pillarTile(tiles.pillar, mask)),
    },
  };
});

/** The whole of a prop that is larger than its cell. */
export function propArt(theme: Theme, look: Look | null): Art | undefined {
  const { light, plant, landmark } = kitOf(theme).tiles;
  const tallest = plant.toSorted((a, b) => b.height - a.height)[0];
  const props: Partial<Record<Look, Picture>> = { light: light.picture, plant: tallest, landmark };
  const picture = look && props[look];
  return picture ? artOf(picture) : undefined;
}

/** The pictures that a cell's prop or gate adds, placed in pixels. */
function propsAt(
  context: TerrainContext,
  { at }: TileMap,
  map: PizzaMap,
  column: number,
  row: number,
): Part[] {
  const { tiles } = context;
  const surface = at(column, row);
  const [left, floor] = [column * TILE, (row + 1) * TILE];
  const centred = (picture: Picture, top = floor - picture.height): Part => [
    picture,
    left + Math.floor((TILE - picture.width) / 2),
    top,
  ];
  const isGate = (x: number, y: number): boolean => !!map.grid[y]?.[x] && at(x, y) === 'gate';

  switch (surface) {
    case 'landmark':
      return [[tiles.landmark, left, floor - tiles.landmark.height]];
    case 'light': {
      const { picture, glow } = tiles.light;
      const lit =
        context.halo &&
        glow &&
        centred(context.halo, floor - glow.height - context.halo.height / 2);
      return lit ? [lit, centred(picture)] : [centred(picture)];
    }
    case 'plant':
    case 'clutter':
    case 'hanging': {
      const hangs = surface === 'hanging';
      // Only the lowest cell of a hanging column may end it, so the others take the first variant.
      const chance = hangs && at(column, row + 1) === surface ? 0 : noise(column, row);
      const picture = tiles[surface][Math.floor(chance * tiles[surface].length)];
      return picture ? [centred(picture, hangs ? row * TILE : undefined)] : [];
    }
    case 'gate': {
      if (isGate(column - 1, row) || isGate(column, row + 1)) return [];
      let [columns, rows] = [1, 1];
      while (isGate(column + columns, row)) columns++;
      while (isGate(column, row - rows)) rows++;
      const picture = context.gate(`${columns} ${rows}`);
      return [[picture, left, floor - picture.height]];
    }
    default:
      return [];
  }
}

/** The coats that draw a map's terrain on 16 pixel tiles, from the back wall to the solids. */
export function terrainCoats(map: PizzaMap): Coat[] {
  const context = kitOf(map.tileset);
  const { tiles, edges } = context;
  const land = tileMapOf(map);
  const { at, walled } = land;

  const exposed = (column: number, row: number, joins: TileMap['walled']): number =>
    NEIGHBOURS.reduce(
      (mask, [dx, dy], bit) => (joins(column + dx, row + dy) ? mask : mask | (1 << bit)),
      0,
    );
  const is =
    (...surfaces: readonly Surface[]): TileMap['walled'] =>
    (column, row) =>
      surfaces.includes(at(column, row));
  const ownEdges = (column: number, row: number): number =>
    exposed(column, row, is(at(column, row))) & SIDES;

  const isBuried = (column: number, row: number, reach: number): boolean =>
    NEIGHBOURS.every(([dx, dy]) => isSolid(at(column + dx * reach, row + dy * reach)));

  const wall: Coat = (column, row) => (walled(column, row) ? artOf(tiles.wall) : undefined);

  const shade: Coat = (column, row) => {
    if (!walled(column, row)) return undefined;
    const mask = exposed(column, row, walled) & (TOP | LEFT | RIGHT);
    return mask ? wallShade(mask) : undefined;
  };

  const fittings: Coat = (column, row) => {
    const surface = at(column, row);
    if (surface === 'pillar') return edges.pillar(ownEdges(column, row) & (TOP | BOTTOM));
    return surface === 'window' || surface === 'fence' ? artOf(tiles[surface]) : undefined;
  };

  const fringe: Coat = (column, row) => {
    const here = at(column, row);
    const clear = !isSolid(here) && !isLiquid(here) && here !== 'spikes';
    return clear && at(column, row + 1) === 'ground' ? artOf(tiles.ground.fringe) : undefined;
  };

  const body: Coat = (column, row) => {
    switch (at(column, row)) {
      case 'ground': {
        const mask = exposed(column, row, is('ground', 'masonry', 'ice', 'beltLeft', 'beltRight'));
        return edges.ground((mask & SIDES || mask) | (isLiquid(at(column, row - 1)) ? BARE : 0));
      }
      case 'masonry':
        return context.bricks[isBuried(column, row, 1) ? 1 + Number(isBuried(column, row, 2)) : 0];
      case 'block':
        return artOf(tiles.block);
      case 'roof':
        return edges.roof(ownEdges(column, row));
      case 'ledge':
        return edges.ledge(ownEdges(column, row) & (LEFT | RIGHT));
      case 'lava': {
        const above = at(column, row - 1);
        if (above !== 'lava' && !isSolid(above)) return artOf(LAVA_TOP);
        return LAVA_DEPTHS[[2, 3].filter((up) => at(column, row - up) === 'lava').length];
      }
      case 'water': {
        const above = at(column, row - 1);
        return artOf(above === 'water' || isSolid(above) ? WATER_BODY : WATER_TOP);
      }
      case 'ice':
        return iceArt(ownEdges(column, row));
      case 'beltLeft':
        return artOf(BELTS.left);
      case 'beltRight':
        return artOf(BELTS.right);
      case 'spikes': {
        const root = SPIKE_ROOTS.find(([dx, dy]) => isSolid(at(column + dx, row + dy)));
        return artOf(root?.[2] ?? SPIKES_UP);
      }
      default:
        return undefined;
    }
  };

  const trims = [LEFT, RIGHT, BOTTOM, TOP].map(
    (side): Coat =>
      (column, row) =>
        at(column, row) === 'masonry' && ownEdges(column, row) & side
          ? edges.masonry(side)
          : undefined,
  );

  const props = map.grid
    .flatMap((cells, row) => cells.flatMap((_, column) => propsAt(context, land, map, column, row)))
    .sort(([a], [b]) => b.width * b.height - a.width * a.height);

  return [wall, shade, fittings, ...scatter(props), fringe, body, ...trims];
}
