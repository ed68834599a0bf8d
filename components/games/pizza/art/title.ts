import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, shadeOf } from '@/components/stage/ink';
import type { Art } from '@/components/stage/pixel-art';
import { RIDING } from './characters/rider';
import { cloud, house, keep, ridge, stars, sun, swell } from './scenery/motifs';
import { SCOOTER } from './characters/scooter';

const LETTERS: Readonly<Record<string, string>> = {
  P: 'wwwww. ww..ww ww..ww wwwww ww ww ww',
  I: 'wwww .ww .ww .ww .ww .ww wwww',
  Z: 'wwwwww ...www ..www .www www www wwwwww',
  A: '.wwww ww..ww ww..ww wwwwww ww..ww ww..ww ww..ww',
  R: 'wwwww ww..ww ww..ww wwwww ww.ww ww..ww ww..ww',
  U: 'ww..ww ww..ww ww..ww ww..ww ww..ww wwwwww .wwww',
  S: '.wwwww ww ww .wwww ....ww ....ww wwwww',
  H: 'ww..ww ww..ww ww..ww wwwwww ww..ww ww..ww ww..ww',
};

/** Fat, rounded, slanted letters, shaded from the top down. */
function lettering(word: string, height: number, shades: readonly string[]): Picture {
  const blocks = new Picture(140, height + 2);
  let left = 1;
  for (const letter of word) {
    const glyph = sketch(LETTERS[letter] ?? '.');
    const large = glyph.resized(glyph.width * 3 + 2, height);
    blocks.stamp(large, left, 1);
    left += large.width + 3;
  }
  const inside = (x: number, y: number): boolean => {
    const u = x - Math.floor((height - y) / 5);
    let covered = 0;
    for (let cell = 0; cell < 9; cell++) {
      if (blocks.at(u - 1 + (cell % 3), y - 1 + Math.floor(cell / 3))) covered++;
    }
    return covered > 4;
  };
  return new Picture(left + 6, height + 2, (x, y) => {
    if (!inside(x, y)) return undefined;
    if (!inside(x, y - 1)) return INK.w;
    if (!inside(x, y + 1)) return shadeOf(shades, shades.length);
    return shadeOf(shades, ((y + ((x + y) % 2)) / (height + 2)) * (shades.length - 1));
  });
}

function embossed(face: Picture, side: string): Picture {
  const depth = face.mapped(() => side);
  return compose(
    face.width + 2,
    face.height + 3,
    [depth, 1, 3],
    [depth, 1, 2],
    [depth, 0, 1],
    [face, 0, 0],
  )
    .outlined()
    .outlined();
}

function logo(): Picture {
  const pepperoni = new Picture(5, 5).ball(2.5, 2.5, 2.6, 2.6, [INK.p, INK.r, INK.r, INK.R]);
  const cheese = lettering('PIZZA', 28, ['#fff6b0', INK.y, '#ffcc42', INK.o, INK.O]);
  const toppings = new Picture(cheese.width, cheese.height);
  [4, 19, 31, 52, 46, 79, 71, 95, 108].forEach((x, index) =>
    toppings.stamp(pepperoni, x, [18, 5, 11, 8, 20, 4, 16, 7, 18][index] ?? 0),
  );
  const pizza = cheese.mapped((colour, x, y) => toppings.at(x, y) ?? colour);
  const rush = lettering('RUSH', 21, ['#ffb090', INK.p, '#f85848', INK.r, INK.R]);
  const picture = compose(150, 66, [embossed(rush, INK.q), 20, 34], [embossed(pizza, INK.n), 2, 0]);
  [12, 18, 9].forEach((length, streak) =>
    picture.stamp(new Picture(length, 2, INK.y).outlined(), 20 - length - streak, 41 + streak * 6),
  );
  return picture;
}

function dusk(): Picture {
  const bands = ['#2c2260', '#45307a', '#6c3e86', '#9c4e8a', '#cc6486', '#f08878', '#ffb078'];
  const scene = new Picture(240, 96, (_, y) => shadeOf(bands, (y + (y % 2) * 2) / 10.5));
  stars(scene, 34, 34, '#f5d5f0')
    .stamp(sun(27), 166, 12)
    .stamp(cloud(64, '#b4588a', '#f8a488'), 132, 22)
    .stamp(cloud(56, '#8c488a', '#e08488'), 204, 2);
  ridge(scene, (x) => 66 + swell(x, 240, 3, true) * 10, '#cf7c88', '#a45c88');
  scene.stamp(keep(['#54306c', '#38204f', INK.o]), 172, 2);
  const hill = (x: number): number => 64 + Math.max(0, Math.abs(x - 206) - 30) * 0.6;
  ridge(scene, (x) => hill(x) + swell(x, 90, 2, true) * 2, '#68407c', '#45295c');
  scene.polygon('202,64 207,64 218,70 208,77 214,86 186,86 196,76 209,70', '#8c5680');
  for (let index = 0; index < 6; index++) {
    scene.stamp(
      house(26, 40, index, ['#5e3c70', '#45295c', INK.o]),
      index * 21 - 6,
      58 + ((index * 5) % 9),
    );
  }
  return scene.box(0, 86, 240, 10, (x, y) => {
    if (y < 88) return y === 86 ? '#e0a088' : '#8c5670';
    return y === 92 && x % 24 < 12 ? INK.t : '#33223f';
  });
}

function title(): Picture {
  const scene = dusk();
  [3, 4, 2].forEach((size, index) =>
    scene.ball(133 - index * 9, 86 - index * 2, size, size, [INK.w, INK.w, INK.W, INK.a]),
  );
  return scene
    .box(118, 70, 18, 1, INK.w)
    .box(124, 75, 13, 1, INK.w)
    .stamp(SCOOTER, 139, 74)
    .stamp(RIDING, 138, 64)
    .stamp(logo(), 6, 3);
}

/** The title image and the cabinet's marquee. */
export const TITLE: Art = title().art();
