import { Picture } from '@/components/stage/bitmap';
import { BURGLAR, HUNTER, PATROLLER, WANDERER } from './builds';
import { vaultDoor } from './fittings';
import { COIN, GLINT } from './loot';
import { OVERHANG, pose } from './rig';
import { CELLAR, PANEL, STEEL } from './schemes';
import { STANCES } from './stances';
import { farWall } from './far-walls';
import { brickwork } from './tiles';

const FLOOR = 84;
const HEAP = { x: 122, rows: 6, across: 9, up: 6 };

/** The vault stands empty, its keepers are in their holes, and the burglar is on top of the gold. */
function paintEnding(): Picture {
  const picture = new Picture(240, 96).stamp(farWall(CELLAR), 0, 0).stamp(farWall(CELLAR), 144, 0);
  picture.ball(196, 48, 36, 36, STEEL).oval(196, 48, 30, 30, STEEL[3]).oval(197, 49, 27, 27, PANEL);
  picture.stamp(vaultDoor().resized(22, 76), 216, 9);
  picture.stamp(brickwork(CELLAR, 240, 12), 0, FLOOR).box(0, FLOOR, 240, 1, CELLAR.brick[0]);

  [PATROLLER, WANDERER, HUNTER].forEach((build, place) => {
    const keeper = pose(build, STANCES.struggle[place % 2 ? 1 : 0]);
    const x = 18 + 25 * place;
    picture.box(x - 8, FLOOR, 16, 12, PANEL);
    picture.stamp(keeper, x - (keeper.width >> 1), FLOOR + 9 + OVERHANG - keeper.height);
  });

  for (let row = HEAP.rows - 1; row >= 0; row--) {
    const coins = HEAP.rows + 2 - row;
    for (let coin = 0; coin < coins; coin++) {
      const x = HEAP.x + Math.round((coin - (coins - 1) / 2) * HEAP.across - COIN.width / 2);
      picture.stamp(COIN, x, FLOOR - COIN.height - row * HEAP.up);
    }
  }
  const small = pose(BURGLAR, STANCES.cheer[1]);
  const burglar = small.resized(2 * small.width, 2 * small.height);
  const summit = FLOOR - HEAP.rows * HEAP.up;
  picture.stamp(burglar, HEAP.x - small.width, summit + 2 * OVERHANG - burglar.height);
  return picture.stamp(GLINT, 92, 58).stamp(GLINT, 146, 50).stamp(GLINT, 126, 68);
}

export const ENDING = paintEnding().art();
