import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise, type Ramp } from '@/components/stage/ink';
import { brickwork, cobbles, doorway, turf, verge } from './materials';
import type { Tileset } from './tileset';

const MIST = '#4c5c9c';
const SNOW: Ramp = ['#ffffff', '#eaf2ff', '#c0d0f0', '#8c9cd4'];
const LOGS: Ramp = ['#c48858', '#9c6444', '#74483c', '#3c2434'];

const SNOWMAN = new Picture(14, 20)
  .ball(7, 14, 6, 6, SNOW)
  .ball(7, 7, 4, 4, SNOW)
  .stamp(sketch('..zzzz ..zzzz zzzzzzzz . ..k.k ....oOO . rrrrrrR .rR'), 3, 0);
const SKIS = sketch('r.....b .r...b .r...b ..r.b ..r.b ...r ..b.r ..b.r .b...r wwwwwww');
const CAIRN = sketch('...www ...aAz ..wwwww ..aaAAz .wwwwwww aaaAaAAzz AAAzAAzzz');

/** A fir, with snow on each tier. */
export function fir(height: number, needles: Ramp, snow: string): Picture {
  const half = Math.round(height * 0.3);
  const tier = Math.max(5, Math.round(height / 5));
  return new Picture(2 * half + 1, height, (x, y) => {
    const across = Math.abs(x - half);
    if (y > height - 4) return across < 2 ? needles[3] : undefined;
    const reach = (half * (y + (y % tier) * 1.4)) / (height + tier);
    if (across > reach) return undefined;
    if (y % tier < 1 + across / 2 + noise(x, y - (y % tier)) * 1.5 && across > reach - 4)
      return snow;
    return needles[x <= half ? 1 : 2];
  });
}

function chalet(): Picture {
  const front = new Picture(72, 58)
    .box(50, 4, 7, 16, (_, y) => (y < 7 ? SNOW[0] : INK.A))
    .polygon('36,8 66,32 66,58 6,58 6,32', (_, y) => LOGS[[0, 1, 1, 3][y % 4] ?? 1])
    .line([0, 34], [34, 6], LOGS[3], 4)
    .line([34, 6], [68, 34], LOGS[3], 4)
    .line([0, 31], [34, 3], SNOW[0], 4)
    .line([34, 3], [68, 31], SNOW[1], 4)
    .box(31, 42, 10, 16, INK.R)
    .oval(36, 26, 4, 4, INK.y);
  for (const left of [13, 49]) {
    front.box(left, 40, 10, 9, (x, y) => (x === left + 5 || y === 44 ? LOGS[3] : INK.y));
    front.box(left - 1, 49, 12, 2, SNOW[0]);
  }
  return compose(80, 64, [front.outlined().hazed(MIST, 0.15), 3, 5]);
}

export function summitTiles(): Tileset {
  const needles: Ramp = ['#58a08c', '#367c78', '#285868', '#33304c'];
  const strata = cobbles(2, 2);
  const flag = (colour: string): Picture => new Picture(5, 5, colour);
  return {
    ground: {
      shades: ['#a4a8d4', '#787cb0', '#585890', '#403c70', '#363260', '#2e2a56', '#242046'],
      relief: cobbles(2, 4),
      cap: turf(SNOW, '#363260'),
      fringe: verge(
        [sketch('..www wwwwwee'), 5],
        [sketch('n.n .n wnw'), 30],
        [sketch('.ww wwwe'), 50],
      ),
      buried: [
        sketch('.c cbb .bB ..B').outlined(INK.d).hazed('#363260', 0.45),
        sketch('W......W WW....WW .WWWWWW').hazed('#363260', 0.7),
      ],
    },
    masonry: {
      fill: brickwork(16, 8, ['#d4b4a4', '#ac8c8c', '#846878', '#443450']),
      trim: SNOW,
    },
    block: new Picture(14, 14, LOGS[3])
      .oval(7, 7, 7, 7, LOGS[2])
      .oval(7, 7, 5.5, 5.5, (x, y) =>
        Math.round(Math.hypot(x - 6.5, y - 6.5)) % 2 ? INK.s : INK.t,
      )
      .outlined(),
    roof: new Picture(16, 16, (x, y) => {
      const knot = noise(x >> 2, y) < 0.14 ? 1 : 0;
      return LOGS[([0, 1, 1, 1, 1, 2, 2, 3][y % 8] ?? 1) + (y % 8 < 5 ? knot : 0)];
    }),
    ledge: [SNOW[0], INK.t, INK.n, INK.N],
    wall: new Picture(
      32,
      32,
      (x, y) => ['#34487c', '#2e4072', '#2a3a6a', '#22305a'][strata(x, y).facing],
    ),
    window: new Picture(16, 16)
      .box(2, 2, 12, 11, '#22305a')
      .box(3, 3, 10, 9, (x, y) =>
        x === 8 || y === 7 ? '#22305a' : x + y < 13 ? '#5070a8' : '#405c98',
      )
      .box(1, 12, 14, 2, '#6480b4'),
    pillar: ['#7c6070', '#644c64', '#4c3c58', '#2c2440'],
    gate: (width, height) =>
      doorway(width, height, SNOW, (x) => (x % 4 === 3 ? LOGS[3] : LOGS[2])).hazed(MIST, 0.3),
    fence: new Picture(16, 16, (x, y) => {
      const isPost = x > 5 && x < 9;
      if (isPost ? y === 4 || y === 5 : y === 7) return SNOW[2];
      return (isPost && y > 5) || y === 8 || y === 12 ? '#644c64' : undefined;
    }),
    light: {
      picture: new Picture(9, 27)
        .box(3, 8, 2, 19, (x) => LOGS[x - 2])
        .stamp(sketch('..wwww .wwwwww zzzzzzzz .zywwyz .zywwyz .zoyyoz .zzzzzz'), 0, 1),
      glow: { colour: '#ffc070', height: 21 },
    },
    plant: [44, 24, 34].map((height) => fir(height, needles, SNOW[1]).hazed(MIST, 0.25)),
    clutter: [SNOWMAN, SKIS, CAIRN].map((thing) => thing.outlined().hazed(MIST, 0.35)),
    hanging: [
      compose(16, 16, [new Picture(16, 1, INK.W), 0, 1], [flag(INK.r), 1, 2], [flag(INK.y), 9, 2]),
      compose(16, 16, [new Picture(16, 1, INK.W), 0, 1], [flag(INK.g), 1, 2], [flag(INK.b), 9, 2]),
    ].map((flags) => flags.hazed(MIST, 0.35)),
    landmark: chalet(),
  };
}
