import { gridRows } from '@/components/stage/pixel-art';
import type { ByState } from '@/lib/engine/chart-names';
import type { cannonChart } from '@/machines/games/invaders/cannon';
import { loop, mapPixels, once, sheet, type Pose } from './stencil';

export const CANNON_BODY = gridRows(`
  ......o......
  .....#o#.....
  #....#o#....#
  #...##.##...#
  ##.###o###.##
  #############
  ###.#####.###
  .#...+++...#.`);

/** It is drawn in from the ground up, behind a white scan line. */
const MATERIALISING = CANNON_BODY.map((_, done) =>
  mapPixels(CANNON_BODY, (pixel, _x, y) => {
    const line = CANNON_BODY.length - 1 - done;
    if (y === line) return 'o';
    return y > line || pixel === '.' ? pixel : '+';
  }),
);

const WRECK = sheet(`
  ................. ........o........ ..o.....#.....o.. .+.............+. ................. .................
  ................. ...o...ooo...o... .....#.....#..... .....+..#..+..... ........+........ .................
  ........o........ ....o.#ooo#.o.... #...#..###..#...# ..#...........#.. .....+.....+..... .......+.........
  ....o..ooo..o.... .o...#ooooo#...o. ...#..#o.o#..#... #.....+...+.....# .........+....... .........+.......
  .....ooooooo..... ...##ooo.ooo##... .o...#o...o#...o. ....#...#...#.... .+.....#.......+. ........+........
  ..#.ooooooooo.#.. ..#.#oo...oo#.#.. ....##.....##.... .......#o#....... ......#o#.#...... .................
  ..##.ooooooo.##.. o..##ooo.ooo##..o ..#..#o...o#..#.. ...#..#ooo#..#... ...#..#oo##..#... ...#....o....#...
  ..#############.. ..####ooooo####.. ...###.ooo.###... ...##.##o##.##... ...##.##o##.##... ...##..#o#..##...
  ..###.#####.###.. ..###.#####.###.. ..###.#####.###.. ..###.#####.###.. ..###.#####.###.. ..###.#####.###..`);

const ASHES = sheet(`
  .+.........+.
  .++..+#+..++.
  +++.+++++.+++`);

export const CANNON_POSES: ByState<typeof cannonChart, Pose> = {
  starting: once(6, [...MATERIALISING, CANNON_BODY]),
  alive: loop(1, [CANNON_BODY]),
  dying: once(11, WRECK),
  dead: loop(1, ASHES),
};

export const MUZZLE_FLASH = once(
  2,
  sheet(`
  ...o... #.....#
  #.ooo.# .+...+.
  .#ooo#. ...+...`),
);

/** The barrel is driven into the hull, and slides back. It stays dark until the shot has landed. */
export const RECOIL = once(
  3,
  sheet(`
  ............. ............. ......+......
  ............. ......o...... .....#+#.....
  ......o...... #....#o#....# #....#+#....#
  #...##o##...# #...##o##...# #...##.##...#
  #..###o###..# ##.###o###.## ##.###+###.##
  ############# ############# #############
  ############# ###.#####.### ###.#####.###
  o#.ooooooo.#o .#..+ooo+..#. .#...+++...#.`),
);
