import { Picture } from '@/components/stage/bitmap';
import { shadeOf } from '@/components/stage/ink';
import { STAR } from '../characters/frames';
import { PIZZA, REACHING } from '../characters/rider';
import { SCOOTER } from '../characters/scooter';
import { GOLD_SLICE } from '../characters/things';
import { cloud, house, stars, type Tones } from '../scenery/motifs';
import { groundTile, TOP } from '../tiles/solids';
import type { Tileset } from '../tiles/tileset';

const FLOOR = 84;
const NIGHT = ['#10122e', '#1a1c44', '#282858', '#3c3468', '#58407a'];
const MOON = ['#fffbe8', '#fff0c0', '#f0d8a0', '#d8b888'] as const;
const SLEEPING_TOWN: Tones = ['#383464', '#242448', '#ffd070'];

/** The rider's own supper, above a town that has been fed and has gone to bed. */
export function supper(tiles: Tileset): Picture {
  const floor = groundTile(tiles.ground, TOP);
  const sky = new Picture(240, 96, (x, y) => shadeOf(NIGHT, y / 18 + ((x + y) % 2) * 0.15));
  const scene = stars(sky, 40, 56, '#c8c8f0')
    .ball(124, 62, 27, 27, MOON)
    .stamp(cloud(44, '#3c3468', '#58507c'), 168, 18);
  for (const [seed, left] of [0, 24, 50, 170, 194, 218].entries()) {
    const home = house(24, 22 + ((seed * 7) % 16), seed, SLEEPING_TOWN);
    scene.stamp(home, left, FLOOR - home.height);
  }
  return scene
    .box(0, FLOOR, 240, 12, (x, y) => floor.at(x % 32, y - FLOOR))
    .stamp(SCOOTER, 72, FLOOR - 17)
    .stamp(REACHING, 108, FLOOR - 21)
    .stamp(GOLD_SLICE, 126, FLOOR - 22)
    .stamp(PIZZA.outlined(), 144, FLOOR - 7)
    .stamp(STAR, 138, FLOOR - 30);
}
