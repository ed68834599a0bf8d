import { Picture } from '@/components/stage/bitmap';
import { noise, type Ramp } from '@/components/stage/ink';
import { fir } from '../tiles/summit';
import { around, ridge, stars, swell, type Scenery } from './motifs';

/** A curtain of light that is brightest at its hem. */
function aurora(layer: Picture, top: number, seed: number, colour: string): Picture {
  for (let x = 0; x < layer.width; x += 4) {
    const hem = top + swell(x, layer.width, seed) * 30;
    const height = 9 + Math.round(noise(x >> 3, seed) * 7);
    ['70', '40', '24', '10'].forEach((alpha, band) => {
      layer.box(x, hem - (band + 1) * height, 4, height, colour + alpha);
    });
  }
  return layer;
}

/** Peaks with snow down to a ragged line, shaded on the side that faces right. */
function peaks(height: number, seed: number, [lit, shaded, rock, deep]: Ramp): Picture {
  const skyline = (x: number): number => 62 + swell(x, 512, seed, true) * 62;
  const layer = ridge(new Picture(512, height), skyline, rock, rock);
  return layer.mapped((_, x, y) => {
    const row = y - (y % 3);
    const along = x - Math.round((row - skyline(x)) * 0.3);
    const facesLeft = skyline(along - 9) > skyline(along + 9);
    if (y < 84 + swell(x, 64, seed, true) * 12) return facesLeft ? lit : shaded;
    return facesLeft && y < 130 ? rock : deep;
  });
}

function forest(height: number, spacing: number, ramp: Ramp, snow: string): Picture {
  const layer = new Picture(384, height + 40);
  for (let x = 0; x < layer.width; x += spacing) {
    const tree = fir(Math.round(height * (0.6 + noise(x, height) * 0.4)), ramp, snow);
    around(layer, tree, x + noise(x) * 10, height + 4 - tree.height);
  }
  return ridge(layer, (x) => height - 4 + swell(x, 384, spacing) * 6, snow, ramp[2]);
}

export function summitScenery(): Scenery {
  const heavens = stars(new Picture(512, 330), 70, 200, '#ffffffaa');
  aurora(aurora(heavens, 90, 2, '#b080ff'), 130, 6, '#60ffc0');
  return {
    sky: ['#141444', '#242c6c', '#3c4c94', '#7c78b4', '#d8a0b4'],
    layers: [
      [heavens, 0.03],
      [peaks(220, 11, ['#b4b0dc', '#8488c4', '#686cac', '#585ca0']), 0.09],
      [forest(90, 32, ['#4c5498', '#464e90', '#404888', '#404888'], '#6c74b0'), 0.22],
      [forest(76, 76, ['#343c74', '#30386c', '#2a3060', '#2a3060'], '#4c5894'), 0.45],
    ],
  };
}
