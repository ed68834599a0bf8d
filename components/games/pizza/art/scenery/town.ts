import { Picture } from '@/components/stage/bitmap';
import { noise, type Ramp } from '@/components/stage/ink';
import { foliage, halo } from '../tiles/materials';
import {
  around,
  cloud,
  house,
  keep,
  ridge,
  stars,
  sun,
  swell,
  tower,
  type Scenery,
  type Tones,
} from './motifs';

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

export function townScenery(): Scenery {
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
