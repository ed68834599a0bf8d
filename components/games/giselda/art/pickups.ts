import type { PickupKind } from '@/lib/games/giselda/level/legend';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK } from './print';
import type { Drawing } from './things';

export const PICKUP_DRAWINGS: Readonly<Record<PickupKind, Drawing>> = {
  key: {
    inks: [INK.gold, { '*': INK.white }],
    frames: sheet`
      ;/\__;/\_*;
      ;\/"";\/"";
    `,
  },
  heart: {
    inks: [INK.red],
    frames: sheet`
      ;/\/\;
      ;\##/;
      ; \/ ;
    `,
  },
  container: {
    inks: [INK.gold, { '#v': INK.red }],
    frames: sheet`
      ;/\_/\;/\_/\;
      ;\###/;\#v#/;
      ; \#/ ; \#/ ;
    `,
  },
  gem: {
    inks: [INK.teal],
    frames: sheet`
      ;/\;/\;/*;
      ;\/;\/;\/;
    `,
  },
  chest: {
    inks: [INK.brown, { '$*': INK.gold }],
    frames: sheet`
      ; ___ ; ___*;
      ;/_$_\;/_$_\;
      ;[___];[___];
    `,
  },
  boomerang: {
    inks: [INK.orange, { '*': INK.white }],
    frames: sheet`
      ;(\\ ;(\\*;
      ; )#); )#);
      ;(// ;(// ;
    `,
  },
  map: {
    inks: [INK.skin, { 'x*': INK.red, '@': INK.brown }],
    frames: sheet`
      ;(===@;(===@;
      ;|.x:|;|.*:|;
      ;@===);@===);
    `,
  },
  piece: {
    inks: [INK.gold, { '#': INK.red, '*': INK.white }],
    frames: sheet`
      ;/\'.;/\'*;
      ;\# :;\# :;
      ; \' ; \' ;
    `,
  },
  pouch: {
    inks: [INK.brown, { '+*': INK.white }],
    frames: sheet`
      ; )( ; )(*;
      ;(++);(++);
      ;(__);(__);
    `,
  },
  bombs: {
    inks: [INK.blue, { '*+': INK.gold, ',-': INK.skin }],
    frames: sheet`
      ; ,-*; ,-+;
      ;/@@\;/@@\;
      ;\@@/;\@@/;
    `,
  },
  bow: {
    inks: [INK.green, { '=>*': INK.white }],
    frames: sheet`
      ;|\  ;|\ *;
      ;==)>;==)>;
      ;|/  ;|/  ;
    `,
  },
  grapple: {
    inks: [INK.teal, { 'o8*': INK.white }],
    frames: sheet`
      ;/=A=\;/=A=\;
      ;V H V;V H V;
      ;  8oo;* 8oo;
    `,
  },
  lantern: {
    inks: [INK.gold, { '&%': INK.white, '()': INK.orange }],
    frames: sheet`
      ; _n_ ; _n_ ;
      ;[(&)];[(%)];
      ; === ; === ;
    `,
  },
};
