import { pixelArt, type Art } from '@/components/stage/pixel-art';
import { CANNON_BODY } from './cannon';
import { bar, haze, place, skyline, stars, type Shape } from './collage';
import { CREATURES } from './creatures';
import { INK } from './ink';
import { phosphor } from './phosphor';
import { SAUCER_POSES } from './ships';
import { mapPixels, sheet, type Pose, type Stencil } from './stencil';

const SIZE = { width: 240, height: 96 };
const GROUND = 93;

const LETTERS = sheet(`
  ##### ###...### ###...### ..#####.. #######.. ######## #######.. .#######
  .###. ####..### ###...### .#######. ########. ######## ######### ########
  .###. #####.### ###...### ####.#### ###..#### ###..... ###...### ###.....
  .###. ######### ###...### ###...### ###...### ######.. ###...### #######.
  .###. ######### ###...### ###...### ###...### ######.. ########. .#######
  .###. ###.##### ####.#### ######### ###...### ###..... #######.. .....###
  .###. ###..#### .#######. ######### ###..#### ###..... ###.####. .....###
  .###. ###...### ..#####.. ###...### ########. ######## ###..#### ########
  ##### ###...### ...###... ###...### #######.. ######## ###...### #######.`);

const CELL = { width: 3, height: 4 };
/** The logo leans a pixel in this many rows. */
const LEAN = 5;
const STRIPES = { a: INK.white, b: INK.yellow, c: INK.orange, d: INK.red, e: INK.pink };
const STRIPE_BY_ROW = 'aabbbbbbbbbbbbcbccccccdcddddddedeeee';

function word(): Stencil {
  const rows = (LETTERS[0] ?? []).flatMap((_, y) => {
    const cells = LETTERS.map((letter) => letter[y]).join('.');
    return Array<string>(CELL.height).fill(cells.replace(/./g, (cell) => cell.repeat(CELL.width)));
  });
  const most = Math.floor((rows.length - 1) / LEAN);
  return rows.map(
    (row, y) => '.'.repeat(most - Math.floor(y / LEAN)) + row + '.'.repeat(Math.floor(y / LEAN)),
  );
}

function logo(y: number): Shape {
  const stencil = word();
  const face = pixelArt(
    STRIPES,
    mapPixels(stencil, (pixel, _, row) => (pixel === '.' ? pixel : STRIPE_BY_ROW.charAt(row))),
  );
  const side = pixelArt({ '#': '#43186b' }, stencil);
  const x = (SIZE.width - face.width) >> 1;
  return [
    ...[4, 3, 2, 1].flatMap((depth) => place(side, x + (depth >> 1), y + depth)),
    ...place(face, x, y),
  ];
}

function figure(pose: Pose | undefined, colour: string, middle: number, y: number): Shape {
  const art = phosphor(pose?.frames[0] ?? [], colour);
  return place(art, middle - (art.width >> 1), y);
}

function paint(): Shape {
  const { grunt, soldier, scout, armoured, diver, phantom } = CREATURES;
  const wing = [
    armoured.shelled,
    phantom.marching,
    grunt.marching,
    soldier.marching,
    scout.marching,
  ];
  const colours = [INK.yellow, INK.pink, INK.green, INK.blue, INK.orange];
  return [
    ...bar(INK.black, 0, 0, SIZE.width, SIZE.height),
    ...stars(SIZE, 90),
    ...haze(INK.blue, SIZE.width, GROUND, 44),
    ...skyline(SIZE.width, GROUND, 17, '#050a18', `${INK.green}70`),
    ...wing.flatMap((pose, rank) =>
      [-1, 1].flatMap((side) =>
        figure(pose, colours[rank] ?? INK.white, 120 + side * (rank * 20 + 24), 6),
      ),
    ),
    ...figure(SAUCER_POSES.flying, INK.red, 120, 6),
    ...logo(23),
    ...figure(diver.diving, INK.blue, 62, 66),
    ...figure(diver.marching, INK.blue, 184, 65),
    ...bar(INK.white, 120, 69, 1, 7),
    ...place(phosphor(CANNON_BODY, INK.green), 112, GROUND - 11),
    ...bar(INK.green, 0, GROUND, SIZE.width, 1),
  ];
}

export const TITLE: Art = { ...SIZE, paths: paint() };
