import { Picture } from '@/components/stage/bitmap';
import { INK, mix, noise } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import { GOLD, STEEL, TILE, type Scheme } from './schemes';

export function vaultDoor(): Picture {
  const [light, face, shade, dark] = STEEL;
  const door = new Picture(76, 76).oval(38, 38, 37, 37, dark).ball(38, 38, 35, 35, STEEL);
  door.oval(38, 38, 34, 34, shade).oval(38, 38, 27, 27, dark).oval(37, 37, 25, 25, light);
  door.oval(38, 38, 25, 25, (x, y) => ((x + y) % 46 < 7 ? mix(face, light, 0.4) : face));
  const round = (turn: number, radius: number): [number, number] => [
    38 + Math.cos(turn * 2 * Math.PI) * radius,
    38 + Math.sin(turn * 2 * Math.PI) * radius,
  ];
  for (let bolt = 0; bolt < 16; bolt++) door.ball(...round(bolt / 16, 30.5), 2, 2, STEEL);
  door.oval(38, 38, 15, 15, GOLD[3]).oval(38, 38, 14, 14, GOLD[1]).oval(38, 38, 11, 11, dark);
  for (let spoke = 0; spoke < 6; spoke++) {
    const [x, y] = round(spoke / 6 + 0.04, 19);
    door.line([37, 37], [x - 1, y - 1], GOLD[2], 2).ball(x, y, 3, 3, GOLD);
  }
  return door.ball(38, 38, 6, 6, GOLD);
}

/** An arch with the night behind its bars. */
function barredWindow({ brick }: Scheme): Picture {
  const night = (x: number, y: number): string =>
    x % 6 === 1 || y === 17 ? INK.k : noise(x, y) < 0.03 ? INK.w : y + (x % 2) > 20 ? INK.B : INK.d;
  return new Picture(2 * TILE, 2 * TILE)
    .oval(16, 15, 12, 12, brick[2])
    .box(4, 15, 24, 13, brick[2])
    .oval(16, 15, 10, 10, night)
    .box(6, 15, 20, 12, night)
    .box(2, 27, 28, 2, brick[1]);
}

const panel = (): Picture => new Picture(2 * TILE, 2 * TILE);

/** What takes the place of the window, in each wing that has a far wall of its own. */
const ORNAMENTS: Readonly<Record<NonNullable<Scheme['backdrop']>, (scheme: Scheme) => Picture>> = {
  // An ammonite.
  strata({ brick }) {
    const fossil = panel();
    for (let turn = 0; turn < 13; turn += 0.4) {
      const [radius, size] = [1.21 ** turn, 1 + turn / 4];
      fossil.ball(15 + Math.cos(turn) * radius, 18 + Math.sin(turn) * radius, size, size, brick);
    }
    return fossil;
  },
  // A furnace's grate.
  pipes: () =>
    panel()
      .ball(16, 16, 14, 14, STEEL)
      .oval(16, 16, 11, 11, (x, y) => {
        const heat = y + 8 * noise(x);
        return x % 5 === 0 || heat < 15 ? INK.k : heat < 21 ? INK.r : heat < 27 ? INK.o : INK.y;
      }),
  // The regiment's colours.
  bunks: ({ brick }) =>
    panel()
      .polygon('7,4 25,4 25,30 16,24 7,30', (x, y) =>
        y > 6 && y < 22 && (y + Math.abs(x - 15.5)) % 6 < 2 ? brick[0] : INK.R,
      )
      .box(4, 2, 24, 2, STEEL[1]),
  // A window with its curtains tied back.
  panels(scheme) {
    const curtain = panel().polygon('2,2 16,2 5,19 8,30 2,30', (x) => scheme.brick[x % 3 ? 1 : 2]);
    return barredWindow(scheme).stamp(curtain, 0, 0).stamp(curtain.mirrored(), 0, 0);
  },
  // A monitor.
  circuits: ({ brick }) =>
    panel()
      .box(2, 6, 28, 20, STEEL[2])
      .box(4, 8, 24, 16, (x, y) =>
        y % 3 === 1 && x > 5 && x < 12 + 16 * noise(y) && noise(x, y) < 0.8 ? brick[0] : brick[3],
      ),
};

/** A shaded bulb on the ceiling, and the light that it throws. */
function lamp(): Picture {
  return new Picture(3 * TILE, 2 * TILE)
    .polygon('21,6 27,6 46,32 2,32', (_, y) => GOLD[1] + (y < 15 ? '22' : y < 24 ? '16' : '0b'))
    .box(23, 0, 2, 2, STEEL[3])
    .polygon('22,2 26,2 30,6 18,6', INK.h)
    .box(22, 6, 4, 1, GOLD[0]);
}

export type Fitting = 'door' | 'window' | 'lamp';

/** What hangs on the far wall. It is dim, so that none of it passes for something to stand on. */
export const fittingsOf = lazy((scheme: Scheme): Readonly<Record<Fitting, Art>> => ({
  door: vaultDoor().hazed(scheme.gloom, 0.84).art(),
  window: (scheme.backdrop ? ORNAMENTS[scheme.backdrop] : barredWindow)(scheme)
    .hazed(scheme.gloom, scheme.backdrop ? 0.68 : 0.55)
    .art(),
  lamp: lamp().art(),
}));
