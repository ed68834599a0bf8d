import { Picture } from '@/components/stage/bitmap';
import { noise } from '@/components/stage/ink';
import { halo } from '../tiles/materials';
import { around, cloud, house, ridge, stars, swell, type Scenery, type Tones } from './motifs';

function moon(): Picture {
  return new Picture(44, 44)
    .oval(22, 22, 22, 22, '#d4e4e4')
    .oval(20, 20, 19, 19, '#f8fce8')
    .oval(14, 16, 4, 4, '#dce8dc')
    .oval(27, 27, 5, 4, '#dce8dc')
    .oval(26, 11, 2, 2, '#dce8dc');
}

/** A headland with lit houses, and the sea up to the foot of the view. */
function bay(): Picture {
  const layer = new Picture(512, 200);
  const hill = (x: number): number =>
    Math.min(62, 6 + Math.abs(x - 130) * 0.36 + swell(x, 256, 4) * 7);
  ridge(layer, hill, '#3c5c8c', '#2c487c');
  for (let light = 0; light < 40; light++) {
    const x = 20 + noise(light, 3) * 220;
    layer.box(x, hill(x) + 4 + noise(light, 4) * (56 - hill(x)), 2, 1, '#f4c878');
  }
  layer.box(0, 60, 512, 140, (_, y) => (y < 62 ? '#5c94b8' : y < 90 ? '#346098' : '#2a5088'));
  for (let glint = 0; glint < 150; glint++) {
    const y = 64 + noise(glint, 1) * 120;
    const isMoonlit = glint % 3 === 0;
    const x = isMoonlit ? 372 + (noise(glint, 2) - 0.5) * (y - 40) : noise(glint, 2) * 500;
    layer.box(x, y, 4 + Math.round(noise(glint, 5) * 9), 1, isMoonlit ? '#9cc4d4' : '#3c70a4');
  }
  return layer;
}

function ship(body: string, lit: string): Picture {
  const picture = new Picture(120, 110).polygon('0,84 30,92 92,92 120,80 104,110 14,110', body);
  for (const [x, top] of [
    [32, 22],
    [60, 0],
    [86, 28],
  ] as const) {
    picture.box(x, top, 2, 92 - top, body).line([x, top], [x + 32, 84], body);
    for (let y = top + 12; y < 76; y += 20)
      picture.box(x - 12, y, 26, 3, (_, v) => (v === y ? lit : body));
  }
  return picture.box(30, 99, 62, 2, (x) => (x % 10 < 2 ? '#e0a860' : undefined));
}

function crane([lit, body]: Tones): Picture {
  const picture = new Picture(100, 150)
    .box(22, 20, 12, 130, (x, y) => (x < 24 || x > 31 || (x + y) % 10 < 2 ? body : undefined))
    .box(0, 20, 100, 7, (x, y) => (y === 20 ? lit : y > 24 || x % 6 < 2 ? body : undefined))
    .box(4, 27, 12, 9, body)
    .box(86, 27, 1, 34, body)
    .box(76, 61, 22, 12, (x) => (x % 4 ? body : lit));
  return picture.line([28, 2], [96, 20], body).line([28, 2], [2, 20], body).box(27, 0, 2, 20, body);
}

export function harbourScenery(): Scenery {
  const heavens = stars(new Picture(512, 330), 80, 190, '#dcecffaa')
    .stamp(halo(56, '#a8d8f0'), 316, 34)
    .stamp(moon(), 350, 68);
  around(heavens, cloud(140, '#24407c', '#5480b0'), 270, 96);
  around(heavens, cloud(110, '#1c346c', '#3c609c'), 60, 60);

  const fleet = new Picture(512, 190)
    .stamp(ship('#203c6c', '#40689c'), 40, 14)
    .stamp(ship('#203c6c', '#40689c').mirrored().resized(84, 77), 300, 34);

  const tones: Tones = ['#28446c', '#182c50', '#b89058'];
  const docks = new Picture(576, 160)
    .stamp(crane(tones), 40, 0)
    .stamp(crane(tones).mirrored(), 400, 24);
  [150, 192, 250, 500].forEach((x, seed) =>
    docks.stamp(house(46, 90, seed, tones), x, 78 + seed * 6),
  );
  docks.box(0, 138, 576, 22, (x, y) => (y < 144 || x % 24 < 5 ? tones[1] : undefined));

  return {
    sky: ['#0a1034', '#122454', '#20407c', '#3c70a4', '#3c70a4'],
    layers: [
      [heavens, 0.03],
      [bay(), 0.06],
      [fleet, 0.16],
      [docks, 0.4],
    ],
  };
}
