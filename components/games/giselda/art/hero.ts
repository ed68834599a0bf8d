import { lazy } from '@/components/stage/lazy';
import { mirrored, sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import type { Direction } from '@/lib/games/giselda/level/space';
import { INK, mix, type Finish, type Inks } from './print';

/** For the hero alone. All but his arms is in reverse video, the brightest thing in any area. */
export const REVERSED: Finish = (_, colour, { column }) =>
  column > 0 && column < 4 ? [INK.black, colour] : [colour, mix(colour, 12)];

/** His tunic, then his face and his shield. */
export const HERO_INKS: Inks = [INK.lime, { '(o)>^x!-': INK.white, '[]+0': '#b8f0ff' }];
export const HURT_INKS: Inks = ['#ff98a4'];

/** Standing, four steps of a walk, and lunging. */
const SIDE = sheet`
  ;<(o> ;<(o> ;<(o> ;<(o> ;<(o> ;<(o> ;
  ;!##=];!##=];!##=];!##=];!##=];[###=;
  ; | | ;/  \ ; |/  ; / \_; \|  ;_/ \ ;
`;

export const POSES: Readonly<Record<Direction, readonly Figure[]>> = {
  right: SIDE,
  left: SIDE.map(mirrored),
  down: sheet`
    ;(oAo);(oAo);(oAo);(oAo);(oAo);(oAo);
    ;!#[+];!#[+];!#[+];!#[+];!#[+];\###0;
    ; | | ; | ' ; | | ; ' | ; | | ;/   \;
  `,
  up: sheet`
    ;[(A)!;[(A)!;[(A)!;[(A)!;[(A)!; (A)/;
    ;\#V#/;\#V#/;\#V#/;\#V#/;\#V#/;0#V# ;
    ; | | ; ' | ; | | ; | ' ; | | ;/   \;
  `,
};

export const [HURT = [], CHEERING = []] = sheet`
  ;(xAx);(^A^);
  ;\###/;\###/;
  ;/   \; / \ ;
`;

export const FALLING = sheet`
  ;(xAx);     ;     ;     ;
  ;/###\;(xAx);     ;  +  ;
  ; / \ ;/###\;_xAx_;_/#\_;
`;

const SHOVING_RIGHT = sheet`
  ; <(>]; <(>];
  ;!###];!###];
  ;_/ / ;/ _/ ;
`;

/** Two steps with his shoulder to a block. */
export const SHOVING: Readonly<Record<Direction, readonly Figure[]>> = {
  right: SHOVING_RIGHT,
  left: SHOVING_RIGHT.map(mirrored),
  down: sheet`
    ;(>A<);(>A<);
    ;\###/;\###/;
    ;[_ '];[' _];
  `,
  up: sheet`
    ;[(A)];[(A)];
    ;\#V#/;\#V#/;
    ;/  ' ; '  \;
  `,
};

/** Each standing pose with his eyes shut. */
export const blinking = lazy((figure: Figure): Figure =>
  figure.map((row) => row.replaceAll('o', '-')),
);
