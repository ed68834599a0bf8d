import { Picture } from '@/components/stage/bitmap';
import { mix, noise, type Ramp } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import { EXIT_GREEN, GOLD, PANEL, STEEL, TILE, type Scheme } from './schemes';
import { farWall } from './far-walls';

const SMALL_BRICKS = { stretcher: 8, course: 4 };

/** Bricks in a running bond. It repeats seamlessly at any multiple of a cell. */
export function brickwork(
  { brick, bond = SMALL_BRICKS }: Scheme,
  width: number,
  height: number,
): Picture {
  const [light, face, shade, mortar] = brick;
  const { stretcher: long, course: high } = bond;
  return new Picture(width, height, (x, y) => {
    const course = Math.floor(y / high);
    const along = (x + (course % 2) * (long / 2)) % width;
    if (y % high === high - 1 || along % long === long - 1) return mortar;
    const firing = noise(Math.floor(along / long), course);
    const clay = firing < 0.3 ? shade : firing > 0.88 ? mix(face, light, 0.3) : face;
    if (y % high === 0 && along % long < long - 3) return mix(clay, light, 0.35);
    return noise(x, y) < 0.04 ? shade : clay;
  });
}

/** One riveted plate to a cell. */
function plate([light, face, shade, dark]: Ramp): Picture {
  const picture = new Picture(TILE, TILE, dark)
    .box(0, 0, 15, 15, shade)
    .box(0, 0, 14, 14, mix(face, light, 0.6))
    .box(1, 1, 13, 13, face);
  for (const x of [2, 11]) {
    for (const y of [2, 11]) picture.box(x, y, 2, 2, dark).box(x, y, 1, 1, light);
  }
  return picture;
}

function steelwork(columns: number, rows: number, metal: Ramp = STEEL): Picture {
  const sheen = mix(metal[1], metal[0], 0.4);
  const plates = [
    plate(metal).line([5, 9], [9, 5], sheen).line([7, 10], [10, 7], sheen),
    plate(metal).line([5, 9], [9, 5], sheen),
    plate(metal).box(5, 5, 5, 5, (_, y) => (y % 2 ? metal[2] : sheen)),
  ];
  return new Picture(columns * TILE, rows * TILE, (x, y) => {
    const pick = noise(Math.floor(x / TILE), Math.floor(y / TILE)) ** 1.5;
    return plates[Math.floor(pick * plates.length)]?.at(x % TILE, y % TILE);
  });
}

export function ladder([light, face, shade, dark]: Ramp): Picture {
  const picture = new Picture(TILE, TILE);
  for (let y = 1; y < TILE; y += 4) picture.box(4, y, 8, 1, face).box(4, y + 1, 8, 1, dark);
  for (const x of [2, 12]) picture.box(x, 0, 1, TILE, light).box(x + 1, 0, 1, TILE, shade);
  return picture;
}

/** Its rungs are arrows, so that it differs from a plain ladder by more than colour. */
function glowingLadder(): Picture {
  const picture = new Picture(TILE, TILE, `${EXIT_GREEN}20`).box(1, 0, 14, TILE, `${EXIT_GREEN}38`);
  for (const y of [2, 10]) {
    picture.line([4, y + 3], [7, y], '#ffffff').line([8, y], [11, y + 3], '#ffffff');
  }
  return picture.box(2, 0, 2, TILE, EXIT_GREEN).box(12, 0, 2, TILE, EXIT_GREEN);
}

const blank = (): Picture => new Picture(TILE, TILE);

export const GLOWING_LADDER = glowingLadder().art();
export const OUTER_WALL = steelwork(5, 3).hazed(PANEL, 0.86).art();
export const POLE = blank()
  .box(0, 1, TILE, 1, STEEL[0])
  .box(0, 2, TILE, 1, STEEL[2])
  .box(7, 1, 2, 2, (_, y) => (y === 1 ? GOLD[1] : GOLD[3]))
  .art();
export const SHADOW = blank().box(0, 0, TILE, 2, '#00000070').box(0, 2, TILE, 3, '#00000038').art();

/** The sides of a mass of brick or steel, lit from the top left. */
export type Edges = Readonly<Record<'top' | 'left' | 'right', Art>>;

function edges([light, , , dark]: Ramp, top: Picture): Edges {
  return {
    top: top.art(),
    left: blank().box(0, 0, 1, TILE, `${light}80`).art(),
    right: blank()
      .box(TILE - 1, 0, 1, TILE, `${dark}b0`)
      .art(),
  };
}

/** A bright tread, which tells the steel that can be stood on from the rest. */
const tread = ([light, face, , dark]: Ramp): Picture =>
  blank()
    .box(0, 0, TILE, 1, mix(light, '#ffffff', 0.4))
    .box(0, 1, TILE, 2, (x, y) => ((x + y) % 4 ? mix(light, face, 0.25) : face))
    .box(0, 3, TILE, 1, dark);

interface Tileset extends Readonly<
  Record<'brick' | 'steel' | 'deepSteel' | 'ladder' | 'farWall', Art>
> {
  readonly brickEdges: Edges;
  readonly steelEdges: Edges;
}

export const tilesetOf = lazy((scheme: Scheme): Tileset => {
  const { brick, plate: metal = STEEL } = scheme;
  const steel = steelwork(5, 3, metal);
  return {
    brick: brickwork(scheme, 5 * TILE, 2 * TILE).art(),
    steel: steel.art(),
    deepSteel: steel.hazed(metal[3], 0.42).art(),
    brickEdges: edges(brick, blank().box(0, 0, TILE, 1, brick[0])),
    steelEdges: edges(metal, tread(metal)),
    ladder: ladder(scheme.ladder).art(),
    farWall: farWall(scheme).art(),
  };
});
