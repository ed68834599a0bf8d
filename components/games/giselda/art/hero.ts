import { mirrored, sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import type { Direction } from '@/lib/games/giselda/world/space';
import { INK, type Inks } from './print';

export const HERO_INKS: Inks = [INK.green, { 'o.-^x': INK.skin, '[]+0': INK.blue, '!': INK.white }];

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
