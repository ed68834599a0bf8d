import { Picture, sketch } from '@/components/stage/bitmap';
import { GLYPH, glyphRows } from '@/components/stage/glyphs';
import type { Art } from '@/components/stage/pixel-art';

const [NAVY, GREY, WHITE, INK, RED, LIME] = [
  '#1d2f9e',
  '#c9ccd6',
  '#ffffff',
  '#15121f',
  '#f2434f',
  '#9be564',
];

/** Bold capitals, each bobbing by `bounce` as if in mid-jump. */
function lettering(word: string, bounce: readonly number[], top: string, under: string): Picture {
  const advance = 2 * GLYPH.advance + 2;
  const picture = new Picture(word.length * advance, 3 * GLYPH.height + 8);
  Array.from(word).forEach((letter, place) =>
    glyphRows(letter)?.forEach((row, y) =>
      Array.from(row).forEach((pixel, x) => {
        const lift = bounce[place % bounce.length] ?? 0;
        if (pixel === '#')
          picture.box(place * advance + 2 * x, 3 * y + lift, 3, 3, y < 4 ? top : under);
      }),
    ),
  );
  return picture.outlined(INK);
}

function addWindow(desk: Picture, x: number, y: number, width: number, height: number): void {
  desk.box(x + 3, y + 3, width, height, '#0a3141').box(x, y, width, height, INK);
  desk.box(x + 1, y + 1, width - 2, height - 2, GREY).box(x + 2, y + 2, width - 4, 7, NAVY);
  for (const button of [1, 2, 3]) desk.box(x + width - 2 - 7 * button, y + 3, 5, 5, GREY);
  desk.box(x + 2, y + 10, width - 4, height - 12, '#fdf6e3');
}

const wallpaper = (): Picture =>
  new Picture(240, 96, (x, y) => (y > 48 + 24 * ((x + y) % 2) ? '#0f5064' : '#147079'));

const jumper = (): Picture =>
  sketch(
    '.pppppp. pppppppp ppwkpwkp ppwwpwwp pppppppp ppppkppp pppppppp spppppps .ss..ss. ss..ss..',
    { p: RED, s: '#a82a3c', w: WHITE, k: INK },
  ).outlined(INK);

function title(): Art {
  const desk = wallpaper();
  for (const [x, y] of [
    [142, 6],
    [136, 11],
  ] as const) {
    desk.box(x, y, 96, 72, (px, py) =>
      (px === x + 95 || py === y) && (px + py) % 4 < 2 ? '#9fe3ea' : undefined,
    );
  }
  addWindow(desk, 124, 18, 100, 72);
  desk
    .box(126, 76, 28, 12, INK)
    .box(194, 62, 28, 26, (x, y) =>
      x % 5 === 1 && y % 5 === (x % 10 < 5 ? 1 : 3) ? '#4f9e3a' : LIME,
    );
  desk
    .box(204, 48, 10, 14, INK)
    .box(205, 47, 8, 1, INK)
    .box(206, 49, 6, 13, RED)
    .box(208, 53, 2, 2, WHITE);
  for (const [x, y] of [
    [144, 70],
    [147, 62],
    [151, 55],
    [156, 49],
    [162, 45],
  ] as const)
    desk.box(x, y, 2, 2, RED);
  desk.stamp(jumper(), 168, 35);
  desk.stamp(
    sketch('w ww www wwww wwwww wwwwww wwwwwww wwww ww.ww w..ww ....ww', { w: WHITE }).outlined(
      INK,
    ),
    150,
    21,
  );
  desk.stamp(lettering('JUMPING', [6, 3, 1, 0, 1, 3, 6], '#ffe96b', '#ffb02e'), 12, 16);
  desk.stamp(lettering('WINDOWS', [0], WHITE, '#8fe3ff'), 12, 52);
  return desk.art();
}

/** A full progress bar, and the player leaping off its end. */
function ending(): Art {
  const desk = wallpaper();
  addWindow(desk, 14, 6, 100, 56);
  addWindow(desk, 128, 10, 98, 56);
  addWindow(desk, 40, 20, 160, 68);
  desk.stamp(lettering('DONE', [0], '#ffe96b', '#ffb02e'), 78, 36);
  desk.box(51, 66, 138, 13, INK).box(52, 67, 136, 11, WHITE);
  for (let x = 53; x < 186; x += 9) desk.box(x, 68, 8, 9, LIME).box(x, 75, 8, 2, '#4f9e3a');
  const player = jumper();
  return desk.stamp(player.resized(2 * player.width, 2 * player.height), 160, 35).art();
}

/** The window has gone dark, and the player stands on the desk beside it, under the stars. */
function escape(): Art {
  const desk = new Picture(240, 96, (x, y) => {
    if (y > 80) return y > 82 ? '#0f5064' : '#147079';
    return (x * 37 + y * y * 11) % 211 === 0
      ? WHITE
      : y > 50 + 12 * ((x + y) % 2)
        ? '#1b2550'
        : '#10162f';
  });
  addWindow(desk, 18, 14, 124, 66);
  desk.box(20, 24, 120, 54, INK).stamp(lettering('BYE', [0], '#ffb02e', '#d9731a'), 56, 38);
  desk.oval(212, 20, 10, 10, '#fff3cf').oval(217, 17, 9, 9, '#10162f');
  const player = jumper();
  return desk.stamp(player.resized(2 * player.width, 2 * player.height), 174, 57).art();
}

export const TITLE: Art = title();
export const ENDING: Art = ending();
export const ESCAPE: Art = escape();
