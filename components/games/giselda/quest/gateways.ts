/** The landmarks that stand over the stairs to a quest's dungeons. */

import type { Art } from '@/components/stage/pixel-art';
import type { Look } from '@/lib/games/giselda/level/dungeon';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK, print, SOLID } from '../art/print';
import type { Drawing } from '../art/things';

/** Its `@` are lamps, which become stars when the dungeon is won. */
function landmark(
  [figure = []]: Drawing['frames'],
  base: string,
  accents: Record<string, string>,
): Drawing {
  return {
    inks: [base, { '@': INK.gold, '*': INK.teal, ...accents }],
    frames: [figure, figure.map((line) => line.replaceAll('@', '*'))],
  };
}

const MINE_HEAD = landmark(
  sheet`
    ;       .--+--.       ;
    ;      (.\.|./.)      ;
    ;      (--(O)--)      ;
    ;      (./.|.\.)      ;
    ;       '--+--'       ;
    ;      AXA : AXA      ;
    ;     AXXA : AXXA     ;
    ;    AXXA  :  AXXA    ;
    ;   [=============]   ;
    ;   [=====(@)=====]   ;
    ;    HXXH     HXXH    ;
    ;    HXXH     HXXH    ;
    ;   [HXXH     HXXH]   ;
  `,
  '#d8a060',
  { ".-+()\\|/O':": '#b8c4d8' },
);

const GREAT_TREE = landmark(
  sheet`
    ;         (&&%&&%&&&)         ;
    ;     (&%&&%&&&%&&%&&%&&)     ;
    ;  (&&%&&@&&%&&&%&&&@&&%&&&)  ;
    ; (%&&&%&&&%&&%&&&%&&&%&&&%&) ;
    ;(&&%&&&%&&&&%&@&%&&%&&&%&&&%);
    ;(%&&@&%\\&%&&%&&&%&&//%&@&&&);
    ; (&%&&&&\\&&%&|&%&&//&&%&&%) ;
    ;   (&%&) \\\ |H| /// (&%&)   ;
    ;          \\\|H|///          ;
    ;          |H|H|H|H|          ;
    ;          |H|H|H|H|          ;
    ;          |H|H|H|H|          ;
    ;         /|H|/^\|H|\         ;
    ;         |H|/^^^\|H|         ;
    ;        /|H|     |H|\        ;
    ;       //|H|     |H|\\       ;
    ;     _///|H|     |H|\\\_     ;
  `,
  '#c88c50',
  { '(&)': '#78d060', '%': '#b0dc60' },
);

const LIGHTHOUSE = landmark(
  sheet`
    ;        _A_        ;
    ;-- -  _/===\_  - --;
    ; - -- |(@@@)| -- - ;
    ;     [=======]     ;
    ;      |HHHHH|      ;
    ;      |#####|      ;
    ;     /###n###\     ;
    ;     |HHHHHHH|     ;
    ;    /#########\    ;
    ;    |HH/===\HH|    ;
    ;   /##|     |##\   ;
    ;   |HH|     |HH|   ;
    ;  [===|     |===]  ;
  `,
  '#d4dcec',
  { '#A': '#f07068', '-()': INK.gold },
);

const BLACK_TOWER = landmark(
  sheet`
    ;    A   A   A    ;
    ;    H_A_H_A_H    ;
    ;    \#######/    ;
    ;     |#/^\#|     ;
    ;     |#|@|#|     ;
    ; A   |#|_|#|   A ;
    ;/#\  |#####|  /#\;
    ;|#|_/#######\_|#|;
    ;|@|###########|@|;
    ;|#|###/^^^\###|#|;
    ;|#|###########|#|;
    ;|#|##/VVVVV\##|#|;
    ;|#|##|     |##|#|;
    ;|#|##|     |##|#|;
    ;M#M##|     |##M#M;
  `,
  '#b49ce8',
  { '#': '#54447c', V: INK.red },
);

const ARCH = landmark(
  sheet`
    ;A  _/^^^\_  A;
    ;H_/###@###\_H;
    ;H###/===\###H;
    ;H#[]     []#H;
    ;H#[]     []#H;
    ;M#[]     []#M;
  `,
  '#b8a8d8',
  {},
);

const BY_LOOK: Readonly<Partial<Record<Look, Drawing>>> = {
  quarry: MINE_HEAD,
  roost: GREAT_TREE,
  harbour: LIGHTHOUSE,
  hollow: BLACK_TOWER,
};

/** `look` is that of the dungeon's first area. The stairs go in the middle of the last three rows. */
export function gatewayArt(look: Look, isWon: boolean): Art {
  const { frames, inks } = BY_LOOK[look] ?? ARCH;
  return print(frames[Number(isWon)] ?? [], inks, SOLID);
}
