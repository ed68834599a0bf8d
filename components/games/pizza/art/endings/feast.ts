import { Picture, sketch } from '@/components/stage/bitmap';
import { INK, mix, shadeOf } from '@/components/stage/ink';
import { STAR } from '../characters/frames';
import { feasting } from '../characters/king';
import { IMP_STANDING } from '../characters/minions';
import { PIZZA, REACHING } from '../characters/rider';
import { COIN, SLICE } from '../characters/things';
import { castleTiles } from '../tiles/castle';
import { doorway, halo } from '../tiles/materials';
import { groundTile, pillarTile, TOP } from '../tiles/solids';
import { SCOOTER } from '../characters/scooter';

const FLOOR = 84;
const DAWN = ['#6c3e86', '#9c4e8a', '#cc6486', '#f08878', '#ffb078', '#ffdc94'];

function hall(): Picture {
  const tiles = castleTiles();
  const scene = new Picture(240, 96, (x, y) => tiles.wall.at(x % 64, y % 64));
  const window = doorway(
    28,
    52,
    tiles.pillar,
    (x, y) => (x === 11 || y % 16 === 15 ? INK.z : shadeOf(DAWN, y / 8)),
    true,
  );
  const shaft = pillarTile(tiles.pillar, 0);
  scene.stamp(window, 12, 10).stamp(window, 200, 10);
  for (const x of [52, 172]) {
    scene.box(x, 0, 16, FLOOR, (u, y) => shaft.at(u - x, y % 16));
    scene.stamp(tiles.light.picture, x + 4, 28);
  }
  for (const banner of tiles.hanging.slice(1)) scene.stamp(banner, 76, 0).stamp(banner, 152, 0);
  const floor = groundTile(tiles.ground, TOP);
  const light = halo(70, '#ffc070');
  return scene
    .mapped((colour, x, y) => {
      const glow = light.at(x - 50, y + 6);
      return glow ? mix(colour, glow, parseInt(glow.slice(7), 16) / 255) : colour;
    })
    .stamp(tiles.landmark, 90, FLOOR - 63)
    .box(0, FLOOR, 240, 12, (x, y) => floor.at(x % 32, y - FLOOR));
}

/** The Demon King at his supper, and the rider's tip. */
export function feast(): Picture {
  const table = new Picture(28, 13, (x, y) => {
    if (y < 7) return ((x >> 1) + (y >> 1)) % 2 ? INK.r : INK.w;
    return x % 21 > 1 && x % 21 < 5 ? INK.n : undefined;
  });
  const heart = sketch('pp.rr prrrr .rrR ..R').outlined();
  const imp = IMP_STANDING.mirrored();
  const scene = hall()
    .stamp(feasting().mirrored(), 98, FLOOR - 64)
    .stamp(SCOOTER, 14, FLOOR - 17)
    .stamp(REACHING, 60, FLOOR - 21)
    .stamp(table.outlined(), 164, FLOOR - 14)
    .stamp(PIZZA.outlined(), 170, FLOOR - 20)
    .stamp(imp, 200, FLOOR - 15)
    .stamp(imp, 220, FLOOR - 15)
    .stamp(SLICE, 210, FLOOR - 21)
    .stamp(heart, 148, 30)
    .stamp(heart, 156, 38);
  const coin = COIN.outlined(INK.N);
  for (const [x, y] of [
    [94, 36],
    [84, 43],
    [78, 55],
    [82, 75],
    [91, 75],
    [86, 68],
  ] as const) {
    scene.stamp(coin, x, y);
  }
  return scene.stamp(STAR, 76, 40).stamp(STAR, 91, 56).stamp(STAR, 56, 58);
}
