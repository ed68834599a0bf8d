import { gridRows } from '@/components/stage/pixel-art';
import { lazy } from '@/components/stage/lazy';
import { noise } from '@/components/stage/ink';
import type { Kind } from '@/lib/games/invaders/format/raid';
import { dissolve, mapPixels, mirror, sheet, type Stencil } from '../art/stencil';

const half = (grid: string): Stencil => mirror(gridRows(grid));

/** `e` is an eye, and `1` and `2` are the legs of alternate steps. */
const SHELL = half(`
  .......................eee......
  ......=........=......eeeee.....
  ......==.......==.....ee.ee..=..
  .......==...=======....eee..====
  ..1.....==============..#.======
  .1.1..2..####===================
  1...12.2######################==
  ...2.1.####++####++####++#######
  ..2...#####++####++####++#######
  .1111###########################
  1...#######################.....
  ..222####.##.##.##.##.###..o.o.o
  .2..#####################.......
  2..######################.o.o.o.
  ...==========.############......
  ..===========..#################
  ..===......==...+++++####.......
  .===..............++++#.........
  ===.................+...........
  ==..............................`);

export const crabShell = lazy((look: `${0 | 1} ${'calm' | 'glaring'}`): Stencil => {
  const legs = look.startsWith('0') ? '1' : '2';
  return mapPixels(SHELL, (pixel) => {
    if (pixel === 'e') return look.endsWith('calm') ? '#' : 'o';
    return pixel === '1' || pixel === '2' ? (pixel === legs ? '#' : '.') : pixel;
  });
});

export const ARM_JOINT = gridRows('.==. =##= =##= .==.');

/** Whatever is steel turns shots away. */
export const PART_ART = {
  core: {
    shut: half(
      '======== ======== =.====.= ======== .======= .==.==.= ..====== ...===== ....==== ......==',
    ),
    open: half(
      '==###### =####### =###oooo .##ooooo .##oooo. .##oooo. ..##oooo ...###oo ....#### ......##',
    ),
  },
  claw: {
    shut: gridRows(`
      .....=====...... ...=========.... ..===oo======... .===oo========.. .===o==========. ===============.
      =========.====== ========...===== ========...===== .=======...====. .========.=====. ..=======.====..
      ....=====.===... .......==.=.....`),
    open: gridRows(`
      .....######..... ...##########... ..####oooo####.. .####oooooo####. .####oooooo####. ######oooo######
      ######.....##### #####o......o### #####........### ####o.......o### .###.........##. .###o.......o##.
      ..###........#.. ...##...........`),
  },
  turret: {
    shut: half('===== ===== .==== .==== .==== ..=== ...== ...=. ...=. ..==.'),
    open: half('===== .#### ###oo ###oo ##### .#### ...## ...#. ...#. ..##.'),
  },
  head: {
    shut: half(`
      =........ ==....=== ===.===== .======== ..======= .======== ==oo===== ==ooo====
      ===ooo=== .======== ..======= ..===.=== ...====== ...=o==== ....o.=== ....o....`),
    open: half(`
      =........ ==....### ===.##### .=####### ..####+#+ .######## ##oo##### ##ooo####
      ###ooo### .######## ..####### ..##o.... ..##o.... ...##...+ ...###o.+ ....#####`),
  },
} as const;

/** The serpent's head with its jaws apart, while it still has its armour. */
export const GAPING_HEAD = mapPixels(PART_ART.head.open, (pixel) => (pixel === '#' ? '=' : pixel));

const [WINGED = [], SPIKED = [], ROUND = []] = sheet(`
  ##........## .....##..... ...######...
  ####....#### ....####.... ..########..
  #####==##### ...##==##... .##oo######.
  #++#====#++# ..##====##.. ##o##==#####
  #++==oo==++# .##==oo==##. ####====####
  .##=oooo=##. ###=oooo=### ###==oo==###
  .##=oooo=##. ###=oooo=### ###==oo==###
  ####=oo=#### .##==oo==##. ####====####
  #####==##### ..##====##.. #####==#####
  ####....#### ...##==##... .##########.
  .##......##. ....####.... ..########..
  ............ .....##..... ...######...`);

/** A segment has the outline of the kind that it counts as. */
export const SEGMENTS: Readonly<Record<Kind, Stencil>> = {
  moth: WINGED,
  wasp: SPIKED,
  beetle: ROUND,
};

/** A part with half its hull gone. */
export const battered = lazy((stencil: Stencil) =>
  mapPixels(stencil, (pixel, x, y) => {
    if (pixel === '=') return noise(x, y >> 1) < 0.16 ? '.' : pixel;
    return pixel === '#' && noise(x, y >> 1) < 0.4 ? '+' : pixel;
  }),
);

export const wreckOf = lazy((stencil: Stencil) =>
  Array.from({ length: 8 }, (_, step) => dissolve(stencil, step / 8)),
);

/** Dashes down both edges of what a strike will hit, in three frames. */
export const strikeGuide = lazy((width: number): Stencil[] =>
  [4, 2, 0].map((shift) =>
    Array.from({ length: 164 }, (_, y) =>
      (y + shift) % 6 < 3 ? `#${'.'.repeat(width - 2)}#` : '.'.repeat(width),
    ),
  ),
);
