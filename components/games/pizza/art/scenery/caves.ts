import { Picture } from '@/components/stage/bitmap';
import { mix, noise, type Ramp } from '@/components/stage/ink';
import { cluster, halo } from '../tiles/materials';
import { around, fadeTop, ridge, stars, swell, type Scenery } from './motifs';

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

export function caveScenery(): Scenery {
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
