import { Picture, sketch } from '@/components/stage/bitmap';
import { INK, shadeOf } from '@/components/stage/ink';
import { BURGLAR, HUNTER, PATROLLER, WANDERER, type Build } from './builds';
import { vaultDoor } from './fittings';
import { COIN, GLINT } from './loot';
import { OVERHANG, pose, type Stance } from './rig';
import { CELLAR, GOLD, PANEL } from './schemes';
import { STANCES } from './stances';
import { farWall } from './far-walls';
import { brickwork, ladder } from './tiles';

const FLOOR = 84;

const LETTERS: Readonly<Record<string, string>> = {
  V: 'ww...ww ww...ww ww...ww .ww.ww. .ww.ww. ..www.. ..www..',
  A: '.wwww. wwwwww ww..ww ww..ww wwwwww ww..ww ww..ww',
  U: 'ww..ww ww..ww ww..ww ww..ww ww..ww wwwwww .wwww.',
  L: 'ww.... ww.... ww.... ww.... ww.... wwwwww wwwwww',
  T: 'wwwwww wwwwww ..ww.. ..ww.. ..ww.. ..ww.. ..ww..',
  R: 'wwwww. ww..ww ww..ww wwwww. wwww.. ww.ww. ww..ww',
  N: 'ww..ww www.ww wwwwww wwwwww ww.www ww..ww ww..ww',
  E: 'wwwwww ww.... ww.... wwwww. ww.... ww.... wwwwww',
};

/** Bevelled block capitals that lean by `slant` pixels a row. */
function word(text: string, zoom: number, ramp: readonly string[], slant: number): Picture {
  const small = new Picture(text.length * 7, 7);
  let left = 0;
  for (const letter of text) {
    const shape = sketch(LETTERS[letter] ?? '.');
    small.stamp(shape, left, 0);
    left += shape.width + 1;
  }
  const large = small.resized(small.width * zoom, small.height * zoom);
  const { width, height } = large;
  const lit = (x: number, y: number): boolean =>
    large.at(x - Math.floor((height - y) * slant), y) !== undefined;
  return new Picture(width + 8, height + 3, (x, y) => {
    if (!lit(x, y)) return [1, 2, 3].some((d) => lit(x - 1, y - d)) ? ramp[3] : undefined;
    if (!lit(x, y - 1) || !lit(x - 1, y)) return ramp[0];
    return shadeOf(ramp, y + (x % 2) > height * 0.58 ? 2 : 1);
  }).outlined(PANEL);
}

function paintTitle(): Picture {
  const picture = new Picture(240, 96).stamp(farWall(CELLAR), 0, 0).stamp(farWall(CELLAR), 144, 0);
  const stand = (build: Build, stance: Stance, x: number): void => {
    const figure = pose(build, stance);
    picture.stamp(figure, x, FLOOR + OVERHANG - figure.height);
  };
  picture.stamp(vaultDoor(), 162, 8);
  for (let y = FLOOR - 16; y > -16; y -= 16) picture.stamp(ladder(CELLAR.ladder), 0, y);
  picture.stamp(brickwork(CELLAR, 240, 12), 0, FLOOR).box(0, FLOOR, 240, 1, CELLAR.brick[0]);
  picture.stamp(word('VAULT', 4, GOLD, 0), 19, 4);
  picture.stamp(word('RUNNER', 3, [INK.w, INK.w, INK.c, INK.B], 0.25), 22, 38);
  picture.stamp(GLINT, 19, 4).stamp(GLINT, 133, 3);
  stand(PATROLLER, STANCES.run[0], 14);
  stand(WANDERER, STANCES.run[3], 37);
  stand(HUNTER, STANCES.run[0], 60);
  stand(BURGLAR, STANCES.run[0], 98);
  for (const x of [130, 144, 158]) picture.stamp(COIN, x, FLOOR - 13);
  return picture;
}

export const TITLE = paintTitle().art();
