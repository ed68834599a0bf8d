/** How monsters are drawn. The rules need this, because a blank cell of a figure does not hurt. */

import { overlaps, touches, type Box } from '@/lib/engine/collision';
import type { MonsterKind } from './bestiary';
import { mirrored, sheet, type Figure } from './sheet';
import { CELL, shifted, type Direction } from './space';
import { ageOf, has, type Monster } from './world';

const FRAME_TICKS = 10;
/** The states in which a monster holds the last frame of its sheet. */
const POSED = ['telling', 'perching', 'hopping', 'groaning', 'winded', 'halting', 'dazed'];

type Views = Readonly<Record<Direction, readonly Figure[]>>;

/** Each sheet is two frames of movement and a pose. The side is drawn facing right. */
function views(side: readonly Figure[], down = side, up = down): Views {
  return { right: side, left: side.map(mirrored), down, up };
}

export const FIGURES: Readonly<Record<MonsterKind, Views>> = {
  jelly: views(sheet`
    ; __ ;    ;/""\;
    ;/oo\;.--.;|oo|;
    ;\__/;(oo); \/ ;
  `),
  bat: views(sheet`
    ;\^ ^/; ^ ^ ; ^ ^ ;
    ;\o.o/;/o.o\;(-.-);
    ;  v  ;V v V; \_/ ;
  `),
  ghoul: views(
    sheet`
    ;(oo) ;(oo) ;(OO) ;
    ; ##=E; ##-E;/##\ ;
    ; /\  ; ||  ; /\  ;
  `,
    sheet`
    ;(o_o);(o_o);(O0O);
    ;W###w;w###W;/###\;
    ; / | ; | \ ; / \ ;
  `,
    sheet`
    ;m(#)M;M(#)m; (#) ;
    ;\###/;\###/;/###\;
    ; / | ; | \ ; / \ ;
  `,
  ),
  archer: views(
    sheet`
    ;/o>\ ;/o>\ ;/o>\ ;
    ;(#)-);(#)-);(#-->;
    ;/ \/ ;|| / ;/ \/ ;
  `,
    sheet`
    ;/o^o\;/o^o\;/o^o\;
    ;(###);(###);\_|_/;
    ; / | ; | \ ; /V\ ;
  `,
    sheet`
    ; /^\ ; /^\ ;/~A~\;
    ;(#/#);(#/#);(#|#);
    ; / | ; | \ ; / \ ;
  `,
  ),
  boar: views(
    sheet`
    ; /MMM\ ; /MMM\ ; /WWW\,;
    ;(###o@J;(###o@J;(###O@J;
    ; /\ /\ ; || || ;//  // ;
  `,
    sheet`
    ; ^MMM^ ; ^MMM^ ;\^WWW^/;
    ;(#o#o#);(#o#o#);(#O#O#);
    ; L(@)J ;/L(@)J\;"L(@)J";
  `,
    sheet`
    ; ^MMM^ ; ^MMM^ ;\^WWW^/;
    ;(#####);(#####);(#####);
    ; / s | ; | s \ ; / S \ ;
  `,
  ),
  mage: views(sheet`
    ;  A  ;  A  ;* A *;
    ;_/#\_;_/#\_;\/#\/;
    ;(o.o);(o.o);(O.O);
    ;/%%%\;(%%%);/%%%\;
  `),
  knight: views(
    sheet`
    ;~/^\ ];-/^\ ];~/^\ ];
    ; |=o|]; |=o|]; |=-|];
    ;(###=];(###=];(###=];
    ; / \ ]; || |]; | | ];
  `,
    sheet`
    ; /^^\ ; /^^\ ; /^^\ ;
    ;(|oo|);(|oo|);(|--|);
    ;[[++]];[[++]];[[++]];
    ; [[]]';'[[]] ; [[]] ;
  `,
    sheet`
    ;[[[]]];[[[]]];[[[]]];
    ; /^^\ ; /^^\ ; /^^\ ;
    ;(####);(####);(####);
    ; /  | ; |  \ ; |  | ;
  `,
  ),
  trap: views(sheet`
    ;\ A /;\ A /;\\A//;
    ;<(o)>;<(o)>;<(O)>;
    ;/ V \;/ V \;//V\\;
  `),
  ogre: views(sheet`
    ; ,^--^, ; ,^--^, ;@,^--^,@;
    ; (o\/o) ; (o\/o)@;|(O\/O)|;
    ;/|v==v|@;/|v==v||;\|vWWv|/;
    ;m(####)|;m(####)'; (####) ;
    ; [%%%%]'; [%%%%] ; [%%%%] ;
    ;_/#  #| ; |#  #\_;_/#  #\_;
  `),
  dragon: views(sheet`
    ;/\  /^^,;    /^^,;/\/\/^^/;
    ;\M\ (o=>; __ (o=>;\MM\(O< ;
    ; \M\|#vv;/MM\|#vv; \M\|#^\;
    ; (####) ;V(####) ; (####) ;
    ;<\#==#/ ;_\#==#/ ;<\#==#/ ;
    ; _/ _\, ;V_|  |_ ; _/  \_ ;
  `),
  witch: views(sheet`
    ; vVWWVv ; vVWWVv ;*vVWWVv*;
    ; ((oo))*; ((oo))+;\((OO))/;
    ; )\--/(|; )\--/(|; \\<>// ;
    ;</%##%\|;</%##%\|; /%##%\ ;
    ;/%%##%%|;/%%##%%|;/%%##%%\;
    ;'^'^^'^|;^'^''^'|;^'^''^'^;
  `),
};

export function figureOf(monster: Monster, tick: number): Figure {
  const frames = FIGURES[monster.kind][monster.facing];
  const isPosed = POSED.some((state) => has(monster, state));
  const step = Math.floor(Math.abs(ageOf(monster, tick)) / FRAME_TICKS) % 2;
  return frames[isPosed ? 2 : step] ?? [];
}

/** Whether a box is on any character of a monster's figure. */
export function touchesFigure(monster: Monster, box: Box, tick: number): boolean {
  if (!overlaps(monster, box)) return false;
  const figure = figureOf(monster, tick);
  const isDrawn = (column: number, row: number): boolean => (figure[row]?.[column] ?? ' ') !== ' ';
  return touches({ size: CELL, has: isDrawn }, shifted(box, -monster.x, -monster.y));
}
