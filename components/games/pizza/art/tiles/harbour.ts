import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise, shadeOf, type Ramp } from '@/components/stage/ink';
import { brickwork, courses, doorway, halo, verge } from './materials';
import type { Tileset } from './tileset';

const NIGHT = '#16284c';
const TAR: Ramp = ['#5c6478', '#484e66', '#363a54', '#1c2038'];
const PAINTS: readonly Ramp[] = [
  ['#ff9a62', '#dc6440', '#ac443c', '#64283c'],
  ['#78dcb0', '#3ca884', '#2c7c70', '#1c4448'],
  ['#ffe080', '#e8b040', '#b87c38', '#684030'],
  ['#c8a0e8', '#9470c4', '#6c4c9c', '#3c2860'],
];

const BOLLARD = sketch('.aaaAA aaAAAzz .aAAz .ttnnN .tnnnN .aAAz aaAAzzz');
const ANCHOR = sketch(`
  ....aaA
  ....a.A
  ..aaaaAAz
  .....aA
  .....aA
  .a...aA...A
  aaa..aA..AAz
  .aA..aA..Az
  ..aAAaAAAz
  ....AAzz
`);
const CREEL = sketch('..tttttnn .t.t.n.n.N tttttnnnnNN t.trrn.n.NN tttrRnnnnNN nnnnNNNNNNN');
const GULL = sketch('..ww .wkwoo ewww aewww. aaeww ..o.o');
const LIFEBUOY = new Picture(12, 12)
  .oval(6, 6, 6, 6, (x, y) => (x < 6 === y < 6 ? INK.r : INK.w))
  .mapped((colour, x, y) => (Math.hypot(x - 5.5, y - 5.5) < 3 ? undefined : colour));

function lighthouse(): Picture {
  const bands = (x: number, y: number): string =>
    shadeOf(Math.floor(y / 9) % 2 ? [INK.w, INK.W, INK.a] : [INK.p, INK.r, INK.R], (x - 20) / 8);
  const tower = new Picture(60, 62)
    .polygon('24,18 36,18 41,62 19,62', bands)
    .box(21, 15, 18, 3, INK.z)
    .box(25, 7, 10, 8, (x) => (x % 5 === 0 ? INK.z : INK.y))
    .polygon('30,0 38,7 22,7', INK.R)
    .box(29, 28, 3, 5, INK.y)
    .box(27, 52, 6, 10, INK.N)
    .box(40, 46, 18, 16, (x, y) => (x > 46 && x < 52 && y > 50 && y < 56 ? INK.y : INK.W))
    .polygon('39,40 56,40 60,47 39,47', INK.B);
  return compose(80, 64, [tower.outlined().hazed(NIGHT, 0.2), 8, 0]);
}

function mast(): Picture {
  const pennant = (y: number, inks: string): [Picture, number, number] => [
    sketch('rrrr rrrrRR rrRR').reinked('rR', inks),
    9,
    y,
  ];
  return compose(16, 42, pennant(1, 'rR'), pennant(7, 'yo'), pennant(13, 'wW'))
    .line([7, 8], [0, 41], TAR[0])
    .box(7, 0, 2, 42, (x) => (x === 7 ? INK.t : INK.N));
}

/** Shipping containers, four tiles by two, stacked like bricks. */
function containers(): Picture {
  return new Picture(128, 64, (x, y) => {
    const course = y >> 5;
    const along = (x + course * 32) % 128;
    const [u, v] = [along % 64, y % 32];
    const [light, mid, shade, dark] = PAINTS[course * 2 + (along >> 6)] ?? TAR;
    if (u === 63 || v === 31) return dark;
    if (v < 2 || u < 2) return light;
    if (v > 27 || u > 59) return shade;
    return v === 3 || u % 4 === 3 ? shade : mid;
  });
}

export function harbourTiles(): Tileset {
  const net = new Picture(16, 16, (x, y) =>
    y < 13 - Math.abs(x - 8) * 0.6 && ((x + y) % 4 === 0 || (x - y) % 4 === 0)
      ? '#6e7c94'
      : undefined,
  );
  return {
    ground: {
      shades: ['#9cc0c4', '#68909e', '#4c6e88', '#34506c', '#2a425e', '#243854', '#1a2a44'],
      relief: courses(16, 8),
      cap: new Picture(32, 9, (x, y) => {
        if (y < 5) return x % 8 === 7 && y > 0 ? INK.N : [INK.s, INK.t, INK.t, INK.n, INK.N][y];
        if (y === 5) return INK.k;
        return y < 6 + noise(x >> 1) * 3 ? '#2a7868' : undefined;
      }),
      fringe: verge([sketch('.ttn tnNtn nNtnN'), 9], [sketch('.p ppp p.p'), 47]),
      buried: [
        sketch('..WWW .WwWwW WwWwWwW ..WWW').hazed('#2a425e', 0.65),
        sketch('W.W.W.WW WWWWWWWkW W.W.W.WW').hazed('#2a425e', 0.7),
      ],
    },
    masonry: {
      fill: brickwork(8, 4, ['#d8b48c', '#b88c70', '#94685c', '#54384c']),
      trim: ['#f4f0dc', '#c8c8c0', '#8c94a4', '#40405c'],
    },
    block: new Picture(14, 14, (x, y) => {
      const edge = Math.min(x, y, 13 - x, 13 - y);
      if (edge < 2) return edge === 0 && x + y < 13 ? INK.s : edge === 0 ? INK.n : INK.t;
      return Math.abs(x - y) < 2 || Math.abs(x + y - 13) < 2 ? INK.t : y % 3 ? INK.n : INK.N;
    }).outlined(),
    roof: containers(),
    ledge: [INK.s, INK.t, INK.n, INK.N],
    wall: new Picture(32, 32, (x, y) => {
      if (y % 8 === 7 || (x + (y >> 3) * 11) % 32 === 0) return '#182440';
      return noise(x >> 3, y) < 0.18 ? '#263858' : '#22314e';
    }),
    window: new Picture(16, 16)
      .oval(8, 8, 7, 7, TAR[2])
      .oval(8, 7.5, 6, 6, TAR[0])
      .oval(8, 8, 4.5, 4.5, (x, y) => (x + y < 13 ? '#5480b0' : '#346098'))
      .hazed(NIGHT, 0.3),
    pillar: TAR,
    gate: (width, height) =>
      doorway(width, height, TAR, (x, y) => (x % 4 === 3 || y % 14 === 9 ? '#173a44' : '#24585c')),
    fence: new Picture(16, 16, (x, y) => {
      if (x > 5 && x < 9 && y > 4) return y === 5 ? INK.a : TAR[x - 6];
      return y === 7 + Math.round(Math.sin(((x + 9) % 16) * (Math.PI / 16)) * 3)
        ? '#94785c'
        : undefined;
    }),
    light: {
      picture: new Picture(13, 32)
        .box(2, 0, 2, 32, (x) => TAR[x - 2])
        .box(2, 1, 8, 1, TAR[0])
        .stamp(sketch('..z .zzz zywyz zywyz zoyoz .zzz'), 7, 2),
      glow: { colour: '#ffd070', height: 26 },
    },
    plant: [mast(), compose(10, 14, [BOLLARD.outlined(), 0, 5], [GULL, 2, 0])].map((thing) =>
      thing.hazed(NIGHT, 0.3),
    ),
    clutter: [BOLLARD, ANCHOR, CREEL, LIFEBUOY].map((thing) => thing.outlined().hazed(NIGHT, 0.35)),
    hanging: [net],
    landmark: compose(80, 64, [halo(11, '#ffe96b'), 28, 0], [lighthouse(), 0, 0]),
  };
}
