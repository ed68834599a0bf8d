import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, shadeOf, type Ramp } from '@/components/stage/ink';
import { courses, verge } from './materials';
import type { Tileset } from './tileset';

const SMOG = '#1c3038';
const STEEL: Ramp = ['#c4dcd4', '#88a8ac', '#587484', '#283848'];
const PIPE: Ramp = ['#4c7068', '#3c5c58', '#2c4848', '#1a2c34'];
const COPPER: Ramp = ['#ffc08c', '#dc8850', '#ac5c40', '#5c3034'];

const TINS = sketch(`
  ...eeaaA
  ...rwrRR
  ...rrrRR
  ...aaAAz
  eeaaA.eeaaA
  rwrRR.gwgGG
  rrrRR.gggGG
  aaAAz.aaAAz
`);
const SACK = sketch('..w..W ...wW ..wwwW .wwwwWW wwbbbwWW wwbwbwWW wwwwwWWW .WWWWWW');
const CARTONS = sketch(
  '.mmmmmmmmm .vvwwvvvVV mmmmmmmmm vvvvwwvVV .mmmmmmmmm .vwwvvvvVV mmmmmmmmm vvvwwvvVV',
);

/** A riveted plate, lit from the top left. */
function plate(width: number, height: number, [light, mid, shade, dark]: Ramp): Picture {
  return new Picture(width, height, (x, y) => {
    if (x === width - 1 || y === height - 1) return dark;
    if (x === 0 || y === 0) return light;
    const [u, v] = [Math.min(x, width - 2 - x), Math.min(y, height - 2 - y)];
    if (u === 2 && v === 2) return dark;
    return x === width - 2 || y === height - 2 ? shade : mid;
  });
}

/** An upright tank with a dome and a dial. */
export function tank(width: number, height: number, ramp: Ramp): Picture {
  const round = (x: number): string => shadeOf(ramp, Math.abs(x / width - 0.3) * 4.4);
  return new Picture(width, height)
    .oval(width / 2, width / 3, width / 2, width / 3, round)
    .box(0, width / 3, width, height, (x, y) => (y % 14 === 13 ? ramp[3] : round(x)));
}

function oven(): Picture {
  const dial = new Picture(7, 7).oval(3.5, 3.5, 3.5, 3.5, INK.w).line([3, 3], [5, 1], INK.r);
  const front = new Picture(76, 60)
    .stamp(tank(20, 52, COPPER), 2, 8)
    .box(20, 20, 12, 4, COPPER[2])
    .box(56, 0, 8, 20, (x) => shadeOf(STEEL, (x - 56) / 2.5))
    .stamp(plate(46, 44, STEEL), 30, 16)
    .box(36, 38, 34, 14, (x, y) => (y < 40 || x % 6 === 5 ? INK.q : y < 46 ? INK.O : INK.y))
    .box(36, 22, 22, 10, INK.k)
    .stamp(sketch('mm.....mm mm.....mm . m.......m .mmmmmmm'), 42, 24)
    .stamp(dial, 62, 24)
    .stamp(dial, 8, 26);
  return compose(80, 64, [front.outlined().hazed(SMOG, 0.3), 1, 3]);
}

export function factoryTiles(): Tileset {
  const dark: Ramp = ['#2c464c', '#263c44', '#22363e', '#1a2a32'];
  const chain = new Picture(3, 16, (x, y) => (y % 4 < 3 === (x !== 1) ? PIPE[0] : undefined));
  const stripes = (x: number, y: number): string => ((x + y) % 8 < 4 ? INK.y : INK.z);
  return {
    ground: {
      shades: ['#90acac', '#607c88', '#465c70', '#324458', '#2a3a4c', '#243244', '#1a2434'],
      relief: courses(32, 16),
      cap: new Picture(
        32,
        9,
        (x, y) =>
          [STEEL[0], STEEL[1], INK.k][y] ?? (y < 7 ? stripes(x, y) : y === 7 ? INK.k : undefined),
      ),
      fringe: verge([sketch('.aA aAAz'), 14], [sketch('.rr rrrRR'), 45]),
      buried: [
        sketch('.a.a.a aaaaaaa .aa.aa aa...aa .aa.aa aaaaaaa .a.a.a').hazed('#2a3a4c', 0.7),
        sketch('aaaaaaaaaaaa AAAAAAAAAAAA').hazed('#2a3a4c', 0.6),
      ],
    },
    masonry: { fill: plate(16, 16, ['#8cc8b0', '#58a094', '#407c80', '#24444c']), trim: STEEL },
    block: plate(14, 14, [INK.m, INK.v, INK.V, INK.u])
      .stamp(sketch('wwwwww yryyyo .yyro .yyyo ..yo'), 4, 4)
      .outlined(),
    roof: new Picture(16, 16, (x, y) => {
      if (y < 4 || y > 12) return COPPER[[0, 0, 1, 3][y] ?? (y === 13 ? 1 : 2)];
      return Math.abs(Math.abs(x - 7.5) - (y - 4)) < 1.6 ? COPPER[1] : COPPER[3];
    }),
    ledge: STEEL,
    wall: plate(32, 32, dark),
    window: new Picture(16, 16)
      .box(1, 3, 14, 10, PIPE[1])
      .box(2, 4, 12, 8, (x, y) =>
        y === 8 + Math.round(Math.sin(x * 1.3) * 2) ? '#78d860' : '#10241c',
      ),
    pillar: PIPE,
    gate: (width, height) =>
      new Picture(width, height, (x, y) =>
        y < 3 || x < 2 || x >= width - 2 ? stripes(x, y) : PIPE[y % 4 === 3 ? 3 : 1],
      ).hazed(SMOG, 0.45),
    fence: new Picture(16, 16, (x, y) =>
      y === 5 || y === 10 || (y > 5 && x % 8 === 3) ? '#948840' : y === 6 ? '#545430' : undefined,
    ),
    light: {
      picture: new Picture(7, 26)
        .box(2, 12, 3, 14, (x) => PIPE[x - 2])
        .stamp(
          sketch(
            '.zzzzz zvmwmvz zvmwmvz zvmwmvz zvmwmvz zvmwmvz zvmwmvz zvmwmvz zvmwmvz .zzzzz ..zzz',
          ),
          0,
          1,
        ),
      glow: { colour: '#f080ff', height: 20 },
    },
    plant: [tank(18, 36, COPPER), tank(12, 18, STEEL)].map((thing) =>
      thing.outlined().hazed(SMOG, 0.55),
    ),
    clutter: [TINS, SACK, CARTONS].map((thing) => thing.outlined().hazed(SMOG, 0.4)),
    hanging: [
      compose(16, 16, [chain, 6, 0]),
      compose(
        16,
        16,
        [chain.resized(3, 8), 6, 0],
        [sketch('..aA ...A a..A aAAz').hazed(SMOG, 0.4), 5, 8],
      ),
    ],
    landmark: oven(),
  };
}
