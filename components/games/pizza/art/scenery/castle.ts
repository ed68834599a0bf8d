import { Picture } from '@/components/stage/bitmap';
import { noise } from '@/components/stage/ink';
import { arch, halo } from '../tiles/materials';
import { around, cloud, ridge, stars, swell, tower, type Scenery, type Tones } from './motifs';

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

export function castleScenery(): Scenery {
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
