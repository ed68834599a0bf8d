import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise, shadeOf, type Ramp } from '@/components/stage/ink';
import { brickwork, cluster, cobbles, halo, turf, verge } from './materials';
import type { Tileset } from './tileset';

const GLOOM = '#1b2140';
const ROCK: Ramp = ['#414a78', '#353c68', '#2a2f57', '#191c3a'];
const TIMBER: Ramp = ['#7a5650', '#5e4147', '#452f3e', '#241a30'];
const AMETHYST: Ramp = ['#ffe0ff', '#e09af5', '#a862dc', '#7040b0'];
const AQUA: Ramp = ['#d8fff5', '#7fe8e0', '#3fb0cf', '#2c72b0'];

const TOADSTOOL = sketch(`
  ...mmvv
  .mmwmvvvV
  mmvvvvwvVV
  vvwvvvvVVV
  .uuuuuuuu
  ....ea....cb
  ....ea...cbbB
  ...eea....e
  ...eaA....a
`);
const FERN = sketch(`
  .....c
  .c...b...c
  ..b..bB.b
  ..bB.bB.bB
  c..B.bBbB..c
  .bB.BbBB.bB
  ..BB.BB.BB
  ...BBddBd
`);
const PICK = sketch(`
  ...eeaa
  .eea.tnaA
  ea...tn..A
  .....tn
  .....tn
  ..aaAtn
  .aaAAAz.aA
  aAAAAzzaAAz
`);
const ORE = sketch(`
  ....aaA
  ...aoAAz
  .aaAAAzzaA
  aaAoAzzaAoz
  AAAAzzzAAzz
`);
const KEG = sketch('.ttnnnN aaaAAAz ttntnNN tnwWnNN tnWWnNN aaaAAAz .tnnnN');

function stalactite(length: number, x: number, picture = new Picture(16, 16)): Picture {
  return picture.polygon(
    `${x - 4},0 ${x + 4},0 ${x + 2},${length / 2} ${x + 1},${length} ${x - 1},${length} ${x - 2},${length / 3}`,
    (u, y) => shadeOf(ROCK, (u - x + 3) / 2.5 + (y % 5 === 4 ? 0.6 : 0)),
  );
}

function mineCart(): Picture {
  const tub = new Picture(34, 17)
    .polygon('1,3 33,3 29,17 5,17', (x) => (x % 10 < 2 ? INK.A : x < 12 ? INK.n : INK.N))
    .box(0, 0, 34, 3, (_, y) => [INK.e, INK.a, INK.z][y])
    .box(4, 12, 26, 2, (x, y) => (x % 5 === 1 && y === 12 ? INK.e : INK.A));
  const wheel = new Picture(8, 8).oval(4, 4, 4, 4, INK.a).oval(4, 4, 2.5, 2.5, INK.z).outlined();
  const cart = compose(
    46,
    38,
    [cluster(15, AQUA, INK.d), 5, 0],
    [cluster(12, AMETHYST, INK.u), 20, 3],
    [tub.outlined(), 3, 12],
    [wheel, 8, 26],
    [wheel, 24, 26],
  ).box(0, 35, 46, 3, (x, y) => (y === 35 ? INK.a : x % 8 < 5 ? INK.N : undefined));
  return compose(
    80,
    64,
    [halo(30, '#c080ff'), 20, 3],
    [cluster(54, AMETHYST, INK.u).hazed(GLOOM, 0.3), 15, 9],
    [cart.hazed(GLOOM, 0.2), 0, 26],
  );
}

function adit(width: number, height: number): Picture {
  return new Picture(width, height, (x, y) => {
    const inset = Math.min(x, width - 1 - x);
    if (y < 5) return TIMBER[y === 0 ? 0 : y === 4 ? 3 : 1];
    if (inset === 0) return undefined;
    if (inset < 4) return TIMBER[x < width / 2 ? inset - 1 : 3 - inset];
    return Math.abs(inset + y - 13) < 2 ? TIMBER[2] : '#0b0c1e';
  });
}

export function caveTiles(): Tileset {
  const strata = cobbles(2, 3);
  const backRock = ['#282d52', '#23274a', '#202344', '#1a1c3a'];
  return {
    ground: {
      shades: ['#c4a0b4', '#94749c', '#6d5284', '#473462', '#3a2a55', '#33254d', '#281c40'],
      relief: cobbles(3, 3),
      cap: turf(['#b8ffd8', '#54d6a8', '#2a9690', '#1c5468'], '#33254d'),
      fringe: verge(
        [sketch('.c .b. bB'), 6],
        [sketch('.mm mvvV .e .a'), 20],
        [sketch('c..c b.bB'), 37],
        [sketch('.a aAA'), 53],
      ),
      buried: [
        sketch('.cb cbbB .bB').outlined(INK.d).hazed('#3a2a55', 0.4),
        sketch('.WWWW W....W W.WW.W W.W..W W..WW .W').hazed('#3a2a55', 0.7),
        sketch('yo...o oO . ...yo').hazed('#3a2a55', 0.4),
      ],
    },
    masonry: {
      fill: brickwork(16, 8, ['#86b8b0', '#588c96', '#436c84', '#263c58']),
      trim: ['#dcf2d8', '#9cc8b8', '#62909a', '#263c58'],
    },
    block: sketch(`
      .wwwwwwwwwwwe
      wweeeeeeeeeeaA
      weaaaaaaaaaaAA
      weaaeaaaAaaaAA
      weaaaaaaaAaaAA
      weaaaaccbaaaAA
      weaaacwbbBaaAA
      weaaacbbbBaaAA
      weaaaabBBeaaAA
      weaAaaaeeaaaAA
      weaaAaaaaaeaAA
      weaaaaaaaaaaAA
      eaAAAAAAAAAAzz
      .AAAAAAAAAAzz
    `).outlined(),
    roof: new Picture(16, 16, (x, y) => {
      if (x > 5 && x < 10) return x === 7 && y % 8 === 4 ? INK.w : x < 9 ? INK.a : INK.z;
      const grain = noise(x >> 2, y) < 0.2 ? 1 : 0;
      return [INK.s, INK.t, INK.n, INK.N][y % 8 < 2 ? 0 : y % 8 < 6 ? 1 + grain : (y % 8) - 4];
    }),
    ledge: [INK.s, INK.t, INK.n, INK.N],
    wall: new Picture(32, 32, (x, y) => backRock[strata(x, y).facing]),
    window: new Picture(16, 16)
      .oval(8, 8, 8, 7, ROCK[1])
      .oval(8, 7.5, 6.5, 5.5, '#10122a')
      .stamp(cluster(8, AQUA, '#10122a').hazed(GLOOM, 0.4), 2, 4),
    pillar: TIMBER,
    gate: adit,
    fence: new Picture(16, 16, (x, y) => {
      if (x > 5 && x < 9 && y > 3) return y === 6 ? INK.a : TIMBER[x - 6];
      const sag = Math.round(Math.sin(((x + 9) % 16) * (Math.PI / 16)) * 2.5);
      return y === 6 + sag || y === 10 + sag ? TIMBER[0] : undefined;
    }),
    light: { picture: cluster(12, AQUA, INK.d), glow: { colour: '#60e8e0', height: 8 } },
    plant: [TOADSTOOL, FERN, TOADSTOOL.mirrored().reinked('mvVu', 'soON')].map((thing) =>
      thing.hazed(GLOOM, 0.3),
    ),
    clutter: [PICK, ORE, KEG].map((thing) => thing.outlined().hazed(GLOOM, 0.3)),
    hanging: [stalactite(16, 9, stalactite(8, 4)), stalactite(13, 5, stalactite(7, 12))],
    landmark: mineCart(),
  };
}
