import { Picture } from '@/components/stage/bitmap';
import { mix, noise, shadeOf, type Ramp } from '@/components/stage/ink';
import { arch, cluster, foliage, halo } from '../tiles/materials';
import {
  around,
  cloud,
  fadeTop,
  house,
  keep,
  ridge,
  stars,
  swell,
  tower,
  type Tones,
} from './motifs';

/** A world's sky from top to bottom, and its layers from back to front, each with its depth. */
export interface Scenery {
  readonly sky: readonly string[];
  readonly layers: readonly (readonly [Picture, number])[];
}

export function sun(radius: number): Picture {
  return new Picture(radius * 2, radius * 2).oval(radius, radius, radius, radius, (_, y) =>
    shadeOf(['#ffeeb0', '#ffdc94', '#ffc47e', '#ffac72'], (y / radius) * 2.4),
  );
}

function street(height: number, size: number, tones: Tones): Picture {
  const layer = new Picture(448, height);
  for (let x = 0, index = size; x < layer.width - 8; index++) {
    const width = size + Math.floor(noise(index, 1) * 8) * 2;
    const top = 22 + Math.floor(noise(index, 2) * 34);
    if (index % 9 === 4) around(layer, tower(16, height, tones), x - 8, 0);
    around(layer, house(width, height - top, index, tones), x, top);
    x += width - 5;
  }
  return layer;
}

export function town(): Scenery {
  const heavens = stars(new Picture(512, 330), 46, 110, '#f5d5f099')
    .stamp(halo(62, '#ffc888'), 68, 96)
    .stamp(sun(29), 101, 129);
  around(heavens, cloud(130, '#c9688a', '#f8a488'), 20, 140);
  around(heavens, cloud(96, '#a4588c', '#e08488'), 170, 92);
  around(heavens, cloud(150, '#7e488a', '#bc6a8c'), 330, 58);
  around(heavens, cloud(80, '#6a4084', '#a45c8c'), 50, 44);
  around(heavens, cloud(110, '#c9688a', '#f09888'), 410, 126);

  const mountains = new Picture(512, 250);
  ridge(mountains, (x) => 108 + swell(x, 512, 3, true) * 28, '#cf7c88', '#b4688a');
  mountains.stamp(keep(['#80508a', '#68407c', '#ffa070']), 318, 4);
  const crag = (x: number): number =>
    Math.min(130, 66 + Math.max(0, Math.abs(x - 350) - 30) * 0.9) + swell(x, 128, 5, true) * 3;
  ridge(mountains, crag, '#a25e8a', '#8c5286');

  const trees = new Picture(448, 110);
  const leaves: Ramp = ['#5a3c6c', '#503666', '#47305f', '#402b59'];
  for (let x = 0; x < 448; x += 32) {
    const crown = foliage(new Picture(48, 48), leaves, [[24, 22, 19]]);
    around(
      trees,
      crown.mapped((colour, _, y) => (y < 24 ? colour : leaves[3])),
      x,
      noise(x) * 20,
    );
  }
  trees.box(0, 42, 448, 68, leaves[3]);

  return {
    sky: ['#2c2260', '#5e3a80', '#b85c88', '#f59478', '#ffc07c', '#ffc07c'],
    layers: [
      [heavens, 0.03],
      [mountains, 0.1],
      [street(178, 30, ['#7c4c80', '#6a4278', '#d8907c']), 0.25],
      [trees, 0.45],
    ],
  };
}

/** Waisted columns of rock, as far apart as `spacing`, on a rough floor. */
function columns(
  width: number,
  spacing: number,
  girth: number,
  floor: number,
  ramp: Ramp,
): Picture {
  const layer = new Picture(width, 340);
  for (let x = 0; x < width; x += spacing) {
    const waist = 120 + noise(x, girth) * 70;
    const broken = noise(x, floor) < 0.4;
    const shaft = new Picture(girth * 8, 340, (u, y) => {
      const step = y - (y % 4);
      const flare = Math.abs(step - waist) / 170;
      const core = broken ? flare * 2.6 - 0.35 : 0.6 + flare * flare * 2;
      const half = girth * core + swell(step, 300, x) * 4;
      const across = (u - girth * 4 - swell(step, 600, x + 1) * 4) / half;
      if (half < 1 || Math.abs(across) > 1) return undefined;
      return ramp[across < -0.6 ? 0 : across < 0.35 + swell(step, 110, x) * 0.3 ? 1 : 2];
    });
    around(layer, shaft, x + noise(x, 4) * spacing * 0.4, 0);
  }
  ridge(layer, (x) => 340 - floor + swell(x, width, girth, true) * 18, ramp[1], ramp[2]);
  return fadeTop(layer, 70);
}

export function caves(): Scenery {
  const glow = stars(new Picture(384, 300), 60, 230, '#7fe8e055')
    .stamp(halo(80, '#3a9cb0'), 20, 90)
    .stamp(halo(60, '#7060c8'), 230, 80);

  const middle = columns(480, 120, 13, 84, ['#27406a', '#20345c', '#1b2b50', '#1b2b50']);
  const gems = new Picture(480, 340);
  const shades = (colour: string): Ramp => [
    colour,
    mix(colour, '#1b2b50', 0.25),
    mix(colour, '#1b2b50', 0.5),
    mix(colour, '#1b2b50', 0.7),
  ];
  [30, 128, 236, 330, 410].forEach((x, index) => {
    const gem = cluster(
      32 + ((index * 13) % 28),
      shades(index % 2 ? '#64549f' : '#3a80a0'),
      '#1b2b50',
    );
    gems.stamp(gem, x, 272 - gem.height);
  });
  middle.stamp(gems, 0, 0);
  ridge(middle, (x) => 266 + swell(x, 240, 2, true) * 7, '#27406a', '#1b2b50');

  return {
    sky: ['#0d0e26', '#141c40', '#1c3860', '#245470', '#1c3860'],
    layers: [
      [glow, 0.04],
      [columns(384, 64, 7, 120, ['#285074', '#23466c', '#203e64', '#203e64']), 0.12],
      [middle, 0.26],
      [columns(512, 256, 19, 50, ['#1c2648', '#161d3c', '#121733', '#121733']), 0.45],
    ],
  };
}

function bloodMoon(): Picture {
  const moon = new Picture(84, 84).oval(42, 42, 42, 42, '#b03c48').oval(38, 39, 38, 38, '#cf5450');
  for (let crater = 0; crater < 11; crater++) {
    const [angle, out] = [crater * 2.4, 9 * Math.sqrt(crater + 0.4)];
    const [x, y] = [41 + Math.cos(angle) * out, 41 + Math.sin(angle) * out];
    const size = 2 + noise(crater) * 5;
    moon.oval(x + 1, y + 1, size, size, '#dc6858').oval(x, y, size, size, '#b8434a');
  }
  return moon;
}

function arcade(): Picture {
  const [lit, body, dark] = ['#38193a', '#2a132f', '#210e28'];
  const opening = arch(48, 110, dark, true);
  const bay = new Picture(64, 150)
    .box(0, 22, 64, 128, (x, y) => (y % 8 === 0 && (x + y * 3) % 32 < 12 ? dark : body))
    .box(0, 16, 64, 6, (x, y) => (y > 19 ? lit : x % 16 < 9 ? body : undefined))
    .stamp(arch(54, 116, lit, true), 5, 30)
    .mapped((colour, x, y) => (opening.at(x - 8, y - 35) && y < 116 ? undefined : colour))
    .box(0, 116, 64, 34, (_, y) => (y < 118 ? lit : body));
  const layer = new Picture(256, 150, (x, y) => bay.at(x % 64, y));
  for (let x = 0; x < 256; x += 64) around(layer, tower(6, 150, [lit, body, dark]), x - 5, 0);
  return layer;
}

export function castle(): Scenery {
  const heavens = stars(new Picture(512, 320), 36, 150, '#ffb0a066')
    .stamp(halo(76, '#e04848'), 284, 16)
    .stamp(bloodMoon(), 318, 50);
  around(heavens, cloud(150, '#4a1838', '#7c2840'), 250, 104);
  around(heavens, cloud(110, '#361434', '#64203c'), 380, 52);
  around(heavens, cloud(140, '#361434', '#64203c'), 40, 70);

  const peaks = new Picture(512, 190);
  ridge(peaks, (x) => 44 + swell(x, 256, 7, true) * 36, '#76283f', '#5e2039');

  const spires = new Picture(448, 250);
  const tones: Tones = ['#52203f', '#401838', '#b04c3c'];
  spires.box(0, 150, 448, 100, (x, y) => (y > 154 || x % 8 < 5 ? tones[1] : undefined));
  for (let index = 0; index < 11; index++) {
    const top = index % 4 === 1 ? index * 4 : 64 + noise(index, 6) * 56;
    const width = index % 4 === 1 ? 24 : 12 + (index % 3) * 2;
    around(spires, tower(width, 250, tones), index * 41 + noise(index) * 16, top);
  }

  return {
    sky: ['#150a22', '#2c1030', '#561a38', '#96303c', '#c8503c'],
    layers: [
      [heavens, 0.03],
      [peaks, 0.1],
      [spires, 0.22],
      [arcade(), 0.45],
    ],
  };
}
