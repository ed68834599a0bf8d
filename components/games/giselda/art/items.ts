/** The hero's items, as they look in use. */

import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import { sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import { BLAST } from '@/lib/games/giselda/tuning';
import type { Direction } from '@/lib/games/giselda/level/space';
import { noise } from './brush';
import { frameOf, INK, mix, Page, type Inks } from './print';
import type { Drawing } from './things';

export const BOOMERANG: Drawing = {
  inks: [INK.orange],
  frames: [['<='], ['/\\'], ['=>'], ['\\/']],
};

const BOMB_FRAMES = sheet`
  ; ,*; ,+;
  ;(@);(@);
`;

/** Its fuse is long, and then nearly burnt. */
export const BOMBS: readonly Drawing[] = [
  { inks: [INK.blue, { '*+,': INK.gold }], frames: BOMB_FRAMES },
  { inks: [INK.red, { '*+,': INK.white }], frames: BOMB_FRAMES },
];

const [COLUMNS, ROWS] = BLAST.size;

function eachBlastCell(draw: (page: Page, column: number, row: number) => void): Art {
  const page = new Page(COLUMNS, ROWS);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) draw(page, column, row);
  }
  return page.toArt();
}

/** The edge of what a bomb will reach. */
export const BLAST_OUTLINE = eachBlastCell((page, column, row) => {
  const [isSide, isEnd] = [column % (COLUMNS - 1) === 0, row % (ROWS - 1) === 0];
  if (isSide && isEnd) page.put(column, row, '+', INK.orange);
  else if (isSide || (isEnd && column % 2 === 0)) page.put(column, row, '.', INK.orange);
});

/** From the hottest to smoke. */
const HEAT = [
  ['@', INK.gold, 60],
  ['#', INK.orange, 55],
  ['%', INK.orange, 40],
  ['*', INK.red, 35],
  [':', INK.grey, 20],
  ['.', INK.grey, 0],
] as const;
export const BLAST_FRAMES = 4;

/** It fills all that the bomb reaches, and cools from the edge. */
export const blastArt = lazy((frame: number) =>
  eachBlastCell((page, column, row) => {
    const out = Math.hypot((2 * column + 1) / COLUMNS - 1, (2 * row + 1) / ROWS - 1);
    const cooled = Math.floor(2.2 * out + 1.2 * frame + noise(column, row) / 110);
    const [symbol, ink, glow] = frameOf(HEAT, Math.min(cooled, HEAT.length - 1));
    page.put(column, row, symbol, ink, glow ? mix(ink, glow) : undefined);
  }),
);

type Pointing = Readonly<Record<Direction, Figure>>;

export const ARROW: Pointing = { left: ['<-='], right: ['=->'], up: ['A', 'H'], down: ['H', 'V'] };
export const BURNING_ARROW: Pointing = {
  left: ['<&%*'],
  right: ['*%&>'],
  up: ['A', '&', '*'],
  down: ['*', '&', 'V'],
};
export const ARROW_INKS: Inks = [INK.white, { '=H': INK.green, '&': INK.gold, '%*': INK.orange }];

export const HOOK: Pointing = { left: ['<E'], right: ['3>'], up: ['/A\\'], down: ['\\V/'] };
export const HOOK_INKS: Inks = [INK.teal];
/** A link of a chain that runs across, and of one that runs down. */
export const CHAIN: Drawing = { inks: ['#c8d2e6'], frames: [['o='], ['8', '|']] };

export const FLAME: Drawing = {
  inks: [INK.orange, { '&%': INK.gold, '@': INK.white }],
  frames: sheet`
    ; )( ; () ;
    ;(&%);(%&);
    ;\@@/;\@@/;
  `,
};
export const GUTTERING: Drawing = { inks: [INK.orange], frames: [[' , ', '(:)'], ['.:.']] };
