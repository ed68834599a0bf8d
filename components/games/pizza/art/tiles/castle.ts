import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, type Ramp } from '@/components/stage/ink';
import { flame } from '../characters/frames';
import { arch, brickwork, courses, doorway, verge } from './materials';
import type { Tileset } from './tileset';

const GLOOM = '#2a1730';
const STONE: Ramp = ['#5e4260', '#4c3452', '#3b2744', '#1d1026'];

const SKULL = sketch(`
  .wwwwW
  wwwwwWW
  wkkwkkW
  wkkwkkW
  .wwkwW
  .wWwWW
`);
const URN = sketch(`
  .eaaaaA
  ..aAAz
  .eaaaAA
  eaaaaAAz
  oooOOOON
  eaaaAAAz
  .aaAAAz
  ..aAAz
  .aaAAzz
`);
const CANDLES = sketch(`
  ....y
  ....o
  y...k
  o..wW
  k..wW..y
  wW.wW..o
  wW.wW.wW
  wW.wW.wW
  wWWwWWwWW
`);
const BRIAR = sketch(`
  ...rr
  ..rpRr....rR
  ...RR....rpR
  ....h.....h
  .G..h.G..h
  ..Ghhh..hhG
  ....hh.h
  hG...hhh..Gh
  .hhh.hh.hhh
  ...hhhhhh
`);
const CREST = sketch('o....o oo..oo .oooo oRooRo oooooo .o..o');

function banner(): Picture {
  return new Picture(14, 30)
    .polygon('1,2 13,2 13,30 7,24 1,30', (x) =>
      x === 2 || x === 11 ? INK.O : x > 9 ? INK.q : INK.R,
    )
    .stamp(CREST, 4, 9)
    .box(0, 0, 14, 2, (_, y) => (y ? INK.N : INK.t));
}

export function throne(): Picture {
  const horn = new Picture(14, 22).polygon('3,0 5,9 14,14 12,22 3,17 0,9', (x, y) =>
    x + 6 < y ? INK.t : INK.W,
  );
  const half = new Picture(39, 62)
    .stamp(horn, 13, 2)
    .stamp(
      arch(34, 50, (x) => (x < 2 ? INK.y : INK.O), true),
      22,
      0,
    )
    .stamp(
      arch(26, 40, (x, y) => ((x + y) % 8 && (x - y) % 8 ? INK.R : INK.q), true).outlined(),
      25,
      6,
    )
    .stamp(new Picture(22, 6, (_, y) => (y < 2 ? INK.r : INK.R)).outlined(), 20, 41)
    .box(20, 49, 19, 5, (x, y) => (y > 49 && y < 53 && x % 4 === 0 ? INK.N : INK.O))
    .stamp(new Picture(5, 17, (x) => (x < 2 ? INK.o : INK.O)).outlined(), 16, 36)
    .stamp(SKULL.outlined(), 15, 30)
    .box(8, 54, 31, 4, (x, y) => (x > 29 ? INK.R : y === 54 ? INK.a : INK.A))
    .box(0, 58, 39, 4, (x, y) => (x > 27 ? INK.q : y === 58 ? INK.a : INK.z));
  return compose(80, 63, [half.unfolded().stamp(CREST, 36, 16).outlined(), 0, 0]).hazed(GLOOM, 0.3);
}

export function castleTiles(): Tileset {
  const chain = new Picture(3, 16, (x, y) =>
    y % 8 < 5 && (x !== 1 || y % 4 === 0) ? INK.A : x === 1 && y % 8 > 4 ? INK.a : undefined,
  );
  const sconce = sketch('aeaaAz .aAAz ..tN ..nN .aAAz ..Az');
  return {
    ground: {
      shades: ['#a9a6c8', '#7c79a4', '#5e5886', '#484470', '#3c3862', '#353058', '#282346'],
      relief: courses(16, 8),
      cap: new Picture(32, 9, (x, y) => {
        if (y < 4)
          return x % 16 === 15 && y > 0 ? INK.a : [INK.w, '#e6d8d0', '#cbb8c0', '#9c8aa8'][y];
        if (y === 4 || y === 8) return INK.k;
        return Math.abs((x % 8) - 3.5) + Math.abs(y - 6) < 2 ? INK.t : INK.V;
      }),
      fringe: verge([sketch('.A AAz'), 11], [sketch('Az'), 44]),
      buried: [SKULL.hazed('#3c3862', 0.75), sketch('...R ..R .RqR R...q').hazed('#3c3862', 0.3)],
    },
    masonry: {
      fill: brickwork(16, 8, ['#a598b8', '#7d6e98', '#62547f', '#33284c']),
      trim: ['#ece2ee', '#b9aecb', '#857aa3', '#33284c'],
    },
    block: sketch(`
      weeeeeeeeeeeea
      eyaaaaaaaaaayA
      eaaaaaaaaaaaaA
      eaweaaaaaaweaA
      eaaeeeeeeeeAaA
      eaaeeeeeeeaAaA
      eaaezzeezzaAaA
      eaaezreezraAaA
      eaaeeeAAeeaAaA
      eaaAeeeeeaAaaA
      eaaaezezezAaaA
      eaaaAAAAAAaaaA
      eoaaaaaaaaaaoA
      aAAAAAAAAAAAAz
    `).outlined(),
    roof: sketch(`
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      eeeeaAzzzzAweeee
      aaaaAAzzzzAeaaaa
      aaaaAAzzzzAeaaaa
      aaaaAAAAAAAeaaaa
      aaaaaeeeeeeeaaaa
      aaaaaaaaaaaaaaaa
      AAAAAAAAAAAAAAAA
      zzzzzzzzzzzzzzzz
      eeeeeeazeeeeeeaz
      eaaaaaAzeaaaaaAz
      aaAzzaAzaaAzzaAz
      aAzzzzAzaAzzzzAz
      aAzzzzAzaAzzzzAz
      AAzzzzAzAAzzzzAz
    `).reinked('w', 'e'),
    ledge: [INK.w, INK.e, INK.a, INK.z],
    wall: brickwork(16, 8, ['#3a2540', '#34203b', '#2f1c36', '#24142d'], 64),
    window: compose(16, 16, [
      doorway(
        14,
        16,
        STONE,
        (x, y) => (x === 4 || y === 7 ? STONE[3] : y > 7 ? '#d0603c' : '#a03440'),
        true,
      ),
      1,
      0,
    ]),
    pillar: STONE,
    gate: (width, height) =>
      doorway(
        width,
        height,
        STONE,
        (x, y) => (x % 4 === 1 || y % 6 === 3 ? INK.z : y > height - 12 ? '#541a2c' : '#170a1c'),
        true,
      ),
    fence: new Picture(16, 16, (x, y) => {
      if (y === 7 || y === 13) return STONE[0];
      if (x % 4 === 1 && y > 3) return y === 4 ? INK.n : '#6c5474';
      return x % 4 === 2 && y > 3 ? STONE[3] : undefined;
    }),
    light: {
      picture: compose(8, 16, [flame(6, 9, 1), 1, 0], [sconce.outlined(), 0, 8]),
      glow: { colour: '#ff9040', height: 9 },
    },
    plant: [BRIAR, BRIAR.mirrored().reinked('prR', 'mvV')].map((thing) => thing.hazed(GLOOM, 0.15)),
    clutter: [
      compose(14, 10, [SKULL, 7, 4], [SKULL, 0, 4], [SKULL.outlined(), 3, 0]),
      URN,
      CANDLES,
    ].map((thing) => thing.hazed(GLOOM, 0.4)),
    hanging: [chain, banner().hazed(GLOOM, 0.3)],
    landmark: throne(),
  };
}
