import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, type Ramp } from '@/components/stage/ink';
import { SCOOTER } from '../characters/scooter';
import { arch, brickwork, cobbles, doorway, foliage, turf, verge } from './materials';
import type { Tileset } from './tileset';

const DUSK = '#4a3058';
const LEAVES: Ramp = ['#7f9d58', '#4c7a52', '#35594f', '#2b3c4a'];
const STONE: Ramp = ['#8a6a7c', '#73566e', '#5a425e', '#33223f'];

const LAMP = sketch(`
  ....A
  ...AAz
  .AAAzzzz
  AAAzzzzzz
  .zywwwyz
  .zywwwyz
  .zoywyoz
  ..zoyoz
  ..zzzzz
  ...AAz
`);

const BARREL = sketch(`
  .tttttttnn
  .aaaaAAAAz
  ttntnnNnnNN
  ttntnnNnnNN
  ttntnnNnnNN
  aaaaaAAAAzz
  ttntnnNnnNN
  ttntnnNnnNN
  .aaaaAAAAz
  .tntnnNnNN
`);
const BIN = sketch(`
  ....aa
  .eeeeaaaA
  aaaaAAAAAz
  .eaAaAaAz
  .eaAaAaAz
  .eaAaAaAz
  .eaAaAaAz
  .aaaAAAzz
`);
const BOXES = sketch(`
  ..wwwwwwwww
  ..WWrrWWWWW
  wwwwwwwww
  WWWWggWWW
  .wwwwwwwwww
  .WWWrrWWWWW
`);

function pizzeria(): Picture {
  const bricks = brickwork(8, 4, ['#a8706c', '#946062', '#80525c', '#664256']);
  const name = sketch(`
    wwww..ww.wwwww.wwwww..www
    ww.ww.ww....ww....ww.ww.ww
    ww.ww.ww...ww....ww..ww.ww
    wwww..ww..ww....ww...wwwww
    ww....ww.ww....ww....ww.ww
    ww....ww.wwwww.wwwww.ww.ww
  `);
  const oven = new Picture(30, 16, (x, y) => (x % 10 === 9 ? INK.N : y < 6 ? INK.o : INK.y))
    .stamp(sketch('.www wwwww .www .sss .sSs wwwww wwwww'), 12, 7)
    .stamp(sketch('.rOrO tttttt'), 2, 12)
    .stamp(sketch('.OrOr tttttt'), 22, 12)
    .box(0, 14, 30, 2, INK.n);
  const awning = new Picture(66, 10, (x, y) => {
    if (x < 4 - y || x > 61 + y || (y === 9 && (x % 6) % 5 === 0)) return undefined;
    return (x % 12 < 6 ? [INK.r, INK.R] : [INK.w, INK.W])[y > 5 ? 1 : 0];
  });
  const front = new Picture(68, 63)
    .box(50, 0, 7, 12, (x, y) => (y < 2 ? STONE[0] : bricks.at(x % 32, y)))
    .box(4, 16, 60, 47, (x, y) => bricks.at(x % 32, y % 32))
    .polygon('8,5 60,5 68,18 0,18', (x, y) =>
      y % 4 === 1 || (x + (y & 4)) % 8 === 0 ? '#2b3c4a' : '#3f6660',
    )
    .box(4, 37, 60, 5, '#4a3050')
    .stamp(oven.outlined(INK.N), 28, 40)
    .stamp(arch(13, 21, (x, y) => (y > 2 && y < 10 && x % 6 ? INK.o : INK.G)).outlined(), 8, 41)
    .box(19, 54, 1, 2, INK.y)
    .stamp(awning.outlined(), 0, 27)
    .stamp(new Picture(34, 10, INK.R).stamp(name, 4, 2).outlined(INK.o).outlined(), 15, 11);
  return compose(80, 64, [front.outlined(), 0, 0], [SCOOTER, 48, 47]).hazed(DUSK, 0.15);
}

function tree(): Picture {
  const trunk = new Picture(30, 44)
    .polygon('13,20 17,20 18,41 20,44 10,44 13,40', (x) => (x < 15 ? '#6b4648' : '#47303f'))
    .line([15, 32], [21, 24], '#47303f', 2);
  return foliage(trunk, LEAVES, [
    [15, 9, 9],
    [22, 16, 8],
    [8, 16, 8],
    [21, 24, 6],
    [12, 22, 8],
  ]);
}

export function townTiles(): Tileset {
  const shingle = sketch('kbbBBBBd kbBBBBBd kBBBBBdd dkdddddk');
  const blades = sketch('..l g.g.l .ggGg');
  const bush = foliage(new Picture(16, 11), LEAVES, [
    [8, 5, 5],
    [12, 8, 4],
    [5, 8, 5],
  ]);
  const blossom = sketch('...p . p.....s . ...s....p');
  const pennant = sketch('rrrrR rrrR. .rrR .rR ..R');
  const bunting = (left: string, right: string): Picture =>
    new Picture(16, 16, (x, y) => (y === (x > 2 && x < 13 ? 2 : 1) ? INK.W : undefined))
      .stamp(pennant.reinked('rR', left), 2, 3)
      .stamp(pennant.reinked('rR', right), 9, 3)
      .hazed(DUSK, 0.25);
  return {
    ground: {
      shades: ['#dc9a5e', '#b8744a', '#8f523e', '#633638', '#522c35', '#492732', '#3d202e'],
      relief: cobbles(3, 4),
      cap: turf(['#d4f070', '#7cc84a', '#3f9a4c', '#1f5a45'], '#522c35'),
      fringe: verge(
        [blades, 3],
        [sketch('l gg'), 15],
        [sketch('.w wyw .w .G .g'), 23],
        [blades.mirrored(), 36],
        [sketch('.l gg'), 48],
        [sketch('m.. G.m gGg'), 56],
      ),
      buried: [
        sketch('.ttn tnnnN nnnNN .NNN').hazed('#522c35', 0.5),
        sketch('WW.....WW .WWWWWWW WW.....WW').hazed('#522c35', 0.65),
        sketch('.aaA aAAAz .zzz').hazed('#522c35', 0.5),
      ],
    },
    masonry: {
      fill: brickwork(8, 4, ['#e88a62', '#c9604c', '#a5474a', '#6b2c3e']),
      trim: ['#fff0cf', '#e6c39c', '#b88e7e', '#6b4050'],
    },
    block: sketch(`
      sssssssssssset
      settttttttttan
      stNNNNNNNNNNtn
      stNnnNnnNnsttn
      stNtnNtnNsttNn
      stNtnNtnsttNtn
      stNtnNtsttNntn
      stNtnNsttNnntn
      stNtnsttNNtntn
      stNtsttNnNtntn
      stNsttNnnNtntn
      stsssssssssstn
      settttttttttan
      tnnnnnnnnnnnnN
    `).outlined(),
    roof: new Picture(16, 16, (x, y) => {
      if (y >= 4) return shingle.at((x + (y & 4)) % 8, y % 4);
      return x % 8 === 7 && y > 1 ? INK.d : [INK.c, INK.c, INK.b, INK.k][y];
    }),
    ledge: [INK.s, INK.t, INK.n, INK.N],
    wall: brickwork(16, 8, ['#533a57', '#4d3552', '#47304e', '#3c2846'], 64),
    window: sketch(`
      .
      ....NNNNNNNN
      .hhNOOONOOOONhh
      .GhNOooNooOONGh
      .hhNoyyNyyooNhh
      .GhNoyyNyyooNGh
      .hhNNNNNNNNNNhh
      .GhNoyyNyyooNGh
      .hhNoyyNyoooNhh
      .GhNoooNooOONGh
      .hhNgpGgNpgGNhh
      ..nnnnnnnnnnnn
      ...NNNNNNNNNN...
      .
      .
      .
    `).hazed(DUSK, 0.25),
    pillar: STONE,
    gate: (width, height) =>
      doorway(width, height, STONE, (x, y) =>
        y % 12 === 8 ? '#33223f' : x % 4 === 3 ? '#4a2c38' : '#6e423e',
      ).box(width - 6, height - 12, 1, 2, INK.o),
    fence: new Picture(16, 16, (x, y) => {
      const slat = (x % 8) - 2;
      if (slat >= 0 && slat < 4 && y > (slat % 3 ? 3 : 4)) return slat < 3 ? '#9c7882' : '#73566e';
      return y === 7 || y === 12 ? '#73566e' : y === 8 || y === 13 ? '#4a3552' : undefined;
    }),
    light: {
      picture: new Picture(9, 33)
        .box(3, 10, 2, 23, (x) => (x === 3 ? INK.A : INK.z))
        .stamp(sketch('.AAzz .aAzz .AAzz .AAzz AAAzzz'), 2, 28)
        .box(1, 13, 7, 1, INK.z)
        .stamp(LAMP, 0, 0),
      glow: { colour: '#ffd070', height: 25 },
    },
    plant: [bush, tree(), compose(16, 11, [bush.mirrored(), 0, 0], [blossom, 3, 3])],
    clutter: [BARREL, BIN, BOXES].map((thing) => thing.outlined().hazed(DUSK, 0.35)),
    hanging: [bunting('rR', 'yo'), bunting('gG', 'wW')],
    landmark: pizzeria(),
  };
}
