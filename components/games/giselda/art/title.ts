import type { Art } from '@/components/stage/pixel-art';
import { sheet } from '@/lib/games/giselda/sheet';
import { CHEERING, HERO_INKS } from './hero';
import { INK, Page } from './print';

/** As wide against its height as every cabinet's marquee. */
const [COLUMNS, ROWS] = [56, 16];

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

const [GISELDA = []] = sheet`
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

function framed(): Page {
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

function drawEnding(): Art {
  return framed()
    .write(5, 5, TOWER, [INK.grey, { '>': INK.violet }])
    .write(42, 2, SUN, [INK.gold])
    .write(22, 11, CHEERING, HERO_INKS)
    .write(30, 10, GISELDA, [INK.pink, { vW: INK.gold, '^.': INK.skin }])
    .write(27, 7, ['(v)', ' V '], [INK.red])
    .write(0, 14, ['"v,"\'",'.repeat(8)], [INK.green])
    .toArt();
}

export const TITLE = drawTitle();
export const REUNION = drawEnding();
