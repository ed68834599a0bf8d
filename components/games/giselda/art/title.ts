import type { Art } from '@/components/stage/pixel-art';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { CHEERING, HERO_INKS, REVERSED } from './hero';
import { frameOf, INK, Page, SHADED } from './print';
import { PICKUP_DRAWINGS } from './pickups';

/** The same aspect ratio as every cabinet's marquee. */
export const [COLUMNS, ROWS] = [56, 16];

const [NAME = []] = sheet`
  ; ####  ####  ####  #####  ##     #####    ###  ;
  ;##      ##  ##     ##     ##     ##  ##  ## ## ;
  ;## ###  ##   ###   ####   ##     ##  ##  ##### ;
  ;##  ##  ##     ##  ##     ##     ##  ##  ## ## ;
  ; ####  #### ####   #####  #####  #####   ## ## ;
`;
const NAME_INKS = ['#fffbe0', '#fff0a0', INK.gold, '#ffc060', INK.orange];
const NAME_PAPERS = ['#b89c30', '#b08818', '#a87410', '#a05c10', '#94480e'];

const [SWORD = []] = sheet`
  ;      []                                    ;
  ;(@)###[]===================================>;
  ;      []                                    ;
`;

export const [GISELDA = []] = sheet`
  ; vWv ;
  ;{^.^};
  ;\)#(/;
  ;/%%%\;
`;

const [TOWER = [], SUN = []] = sheet`
  ;   |>    ;  \ | /  ;
  ;[_]|_[_] ; - (@) - ;
  ;|_|__|_| ;  / | \  ;
  ; |_/\_|  ;         ;
  ; |_\/_|  ;         ;
  ; |__|_|  ;         ;
  ; |_|__|  ;         ;
  ; |_/\_|  ;         ;
  ;/_|  |_\ ;         ;
`;

export function framed(): Page {
  const page = new Page(COLUMNS, ROWS).clear(INK.black);
  const vine = (pattern: string): string[] => [pattern.repeat(COLUMNS).slice(0, COLUMNS)];
  const inks = ['#2f9a52', { '@*': INK.red }] as const;
  return page.write(0, 0, vine('~&%&~@&'), inks).write(0, ROWS - 1, vine('&~%&*~&'), inks);
}

function drawTitle(): Art {
  const page = framed().write(15, 2, ['T H E   L E G E N D   O F'], [INK.teal]);
  NAME.forEach((line, row) =>
    page.write(5, 4 + row, [line], [NAME_INKS[row] ?? INK.gold], NAME_PAPERS[row]),
  );
  return page
    .write(6, 10, SWORD, [INK.white, { '[]()': INK.gold, '#': INK.brown, '@': INK.red }])
    .toArt();
}

/** The ground of each row of the ending: a dawn, and then a meadow. */
const DAWN = [
  '#14143c',
  '#1c1848',
  '#281c54',
  '#38205c',
  '#4c2460',
  '#602860',
  '#782c58',
  '#8c3450',
  '#a04048',
  '#1c4028',
  '#183822',
  '#14301e',
  '#10281a',
  '#0c2014',
];

const [HILLS = [], CLOUD = []] = sheet`
  ;          _.-^-._           __          _.--._    .-^-. ; .--.__  ;
  ;__..--~~''       ''~--..--''  ''--..--''      ''~'     ';(_______);
`;

function drawEnding(): Art {
  const page = framed();
  DAWN.forEach((paper, row) => {
    for (let column = 0; column < COLUMNS; column++) page.put(column, row + 1, ' ', paper, paper);
  });
  return page
    .write(
      2,
      1,
      ['.         *       .          +       .', '     +         .        .  '],
      [INK.grey],
    )
    .write(19, 3, CLOUD, [INK.pink])
    .write(0, 8, HILLS, ['#f0a080'])
    .write(42, 4, SUN, [INK.gold], SHADED)
    .write(5, 3, TOWER, [INK.grey, { '>': INK.violet }], INK.black)
    .write(22, 11, CHEERING, HERO_INKS, REVERSED)
    .write(30, 10, GISELDA, [INK.pink, { vW: INK.gold, '^.': INK.skin }], SHADED)
    .write(26, 7, frameOf(PICKUP_DRAWINGS.heart.frames, 0), [INK.white, { '#': INK.pink }])
    .write(
      15,
      12,
      ['*                       @      *     @', '|                       |      |     |'],
      [INK.green, { '*@': INK.gold }],
    )
    .write(0, 14, ['"v,"\'",'.repeat(8)], [INK.green])
    .toArt();
}

export const TITLE = drawTitle();
export const REUNION = drawEnding();
