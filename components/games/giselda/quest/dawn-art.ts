/** The picture of a quest's end: the lit beacon, and everyone under it. */

import type { Art } from '@/components/stage/pixel-art';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { noise } from '../art/brush';
import { CHEERING, HERO_INKS, REVERSED } from '../art/hero';
import { PEOPLE_DRAWINGS } from '../art/people';
import { BOLD, frameOf, hsl, INK, mix, Page, SHADED, SOLID } from '../art/print';
import { COLUMNS, framed, GISELDA, ROWS } from '../art/title';

/** Counted from the top of the small picture. */
const HORIZON = 10;
const FIRE = { column: 27.5, row: 3 };
/** The large picture has this many more rows of sky and of meadow. */
const EXTRA = { sky: 15, meadow: 7 };
export const SUNRISE_STEPS = 8;

const [BLAZE = [], BEACON = []] = sheet`
  ;  ( )(  ;\======/;
  ; )(&&)( ; |_||_| ;
  ;(&%@@%&); |_<>_| ;
  ;        ; |_||_| ;
  ;        ;/_|__|_\;
  ;        ;|_|  |_|;
`;

const [RAYS = [], HILLS = []] = sheet`
  ;      '  .    '-.   \              /   .-'    .  '      ;    /\        _                             |>     _    ;
  ;  .   -   -  - -- --                -- -- -  -   -   .  ;/\ /  \ .--''' ''-._                  _.-'''''-.-'' ''-.;
  ;      .  '    .-'                      '-.    '  .      ;                                                        ;
`;

const [SUN = []] = sheet`
  ;  .     \   |   /     .  ;
  ;    '.   .-===-.   .'    ;
  ;       .%#######%.       ;
  ;- -- - (#########) - -- -;
  ;       '%#######%'       ;
  ;    .'   '-===-'   '.    ;
`;

/** `reach` is how many columns each band of the sky's colours spans. */
function paintGround(
  page: Page,
  top: number,
  [first, last]: readonly [number, number],
  reach: number,
): void {
  for (let row = first; row <= last; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const distance = Math.hypot(column - FIRE.column, 2 * (row - top - FIRE.row));
      const away = Math.min(9, Math.round(distance / reach));
      const isSky = row - top < HORIZON;
      const sky = hsl(40 - 17 * away, 70 - 4 * away, 46 - 4 * away);
      const paper = isSky ? sky : hsl(90 + 8 * away, 44, 24 - 2 * away);
      const isStar = isSky && away > 7 && noise(column, row) < 5;
      page.put(column, row, isStar ? '.' : ' ', INK.white, paper);
    }
  }
}

function paintGathering(page: Page, top: number, step: number): Page {
  page
    .write(0, top + 2, RAYS, [INK.gold])
    .write(0, top + 8, HILLS, [INK.skin, { '>': INK.pink }])
    .write(24, top + 1, BLAZE, [INK.gold, { '@': INK.white }], BOLD)
    .write(24, top + 4, BEACON, ['#d8dcf0', { '<>': INK.gold }], SOLID)
    .write(0, top + 14, ['"v,*\'",'.repeat(8)], [INK.green, { '*': INK.pink }])
    .write(21, top + 11, CHEERING, HERO_INKS, REVERSED)
    .write(30, top + 10, GISELDA, [INK.pink, { vW: INK.gold, '^.': INK.skin }], SHADED);
  Object.values(PEOPLE_DRAWINGS).forEach(({ frames, inks }, index) =>
    page.write(
      frameOf([3, 11, 40, 48], index),
      top + 11,
      frameOf(frames, 2 + (step % 2)),
      inks,
      SHADED,
    ),
  );
  return page;
}

/** The size of a marquee, for the results. */
export function smallDawn(): Art {
  const page = framed();
  paintGround(page, 0, [1, ROWS - 2], 4);
  return paintGathering(page, 0, 0).toArt();
}

/** For the whole view. With each step up to `SUNRISE_STEPS`, the sun is higher and the light wider. */
export function largeDawn(step: number, headline: string): Art {
  const risen = Math.min(step, SUNRISE_STEPS);
  const page = new Page(COLUMNS, EXTRA.sky + ROWS + EXTRA.meadow);
  paintGround(page, EXTRA.sky, [0, page.rows - 1], 2 + risen);
  if (risen > 2)
    page.write(15, 2 + SUNRISE_STEPS + 1 - risen, SUN, [INK.gold], (symbol, ink) =>
      '#%=()'.includes(symbol) ? [INK.white, mix(ink, 90)] : [ink],
    );
  const words = [...headline.toUpperCase()].join(' ');
  return paintGathering(page, EXTRA.sky, step)
    .write((COLUMNS - words.length) >> 1, page.rows - 5, [words], [INK.white])
    .toArt();
}
