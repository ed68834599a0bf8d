import { Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise, shadeOf } from '@/components/stage/ink';
import { STAR } from '../characters/frames';
import { PIZZA, REACHING } from '../characters/rider';
import { SCOOTER } from '../characters/scooter';
import { GLAD_SLICER } from '../characters/slicer';
import { GOLD_SLICE } from '../characters/things';
import { sun } from '../scenery/motifs';
import { factoryTiles } from '../tiles/factory';
import { groundTile, TOP } from '../tiles/solids';

const FLOOR = 84;
const DAWN = ['#3c4c94', '#7c60a4', '#cc7898', '#f8a088', '#ffd090'];

/** Sunrise on the factory's roof, where the Slicer has found honest work. */
export function party(): Picture {
  const tiles = factoryTiles();
  const floor = groundTile(tiles.ground, TOP);
  const scene = new Picture(240, 96, (x, y) => shadeOf(DAWN, y / 16 + ((x + y) % 2) * 0.15))
    .stamp(sun(22), 52, 44)
    .stamp(tiles.landmark, 160, FLOOR - 64)
    .box(0, FLOOR, 240, 12, (x, y) => floor.at(x % 32, y - FLOOR));
  for (let bit = 0; bit < 46; bit++) {
    scene.box(
      noise(bit) * 240,
      noise(bit, 1) * 60,
      2,
      2,
      shadeOf([INK.y, INK.r, INK.l, INK.w], bit % 4),
    );
  }
  for (let pizza = 0; pizza < 4; pizza++) scene.stamp(PIZZA.outlined(), 112, FLOOR - 8 - pizza * 4);
  return scene
    .stamp(SCOOTER, 12, FLOOR - 17)
    .stamp(REACHING, 62, FLOOR - 21)
    .stamp(GOLD_SLICE, 86, FLOOR - 30)
    .stamp(GLAD_SLICER.mirrored(), 99, 16)
    .stamp(sketch('pp.rr prrrr .rrR ..R').outlined(), 146, 20)
    .stamp(STAR, 80, 44);
}
