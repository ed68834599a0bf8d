import type { PersonKind } from '@/lib/games/giselda/level/legend';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK } from './print';
import type { Drawing } from './things';

/** Giselda waving from her cage, and then out of it. */
export const CAPTIVE: Drawing = {
  inks: [INK.pink, { vW: INK.gold, 'o^.': INK.skin, '|=+': INK.grey }],
  frames: sheet`
    ;+=========+;+=========+;           ;
    ;| | vWv | |;| | vWv | |; *  vWv  * ;
    ;| |{o.o}| |;| |{o.o}/ |;  \{^.^}/  ;
    ;| |/)#(\| |;| |/)#( | |;    )#(    ;
    ;| |/%%%\| |;| |/%%%\| |;|  /%%%\  |;
    ;+=========+;+=========+;+=========+;
  `,
};

/** The same three frames, in the thorns where a quest finds her. */
export const CAPTIVE_IN_THORNS: Drawing = {
  inks: [INK.pink, { vW: INK.gold, 'o^.*': INK.skin, '&x}{': '#7cac50' }],
  frames: sheet`
    ; x&}&x&{&x ; x&}&x&{&x ;           ;
    ;&}  vWv  {&;&}  vWv  {&; *  vWv  * ;
    ;x& (o.o) &x;x& (o.o)/&x;  \(^.^)/  ;
    ;&{ /)#(\ }&;&{ /)#(  }&;    )#(    ;
    ;x& /%%%\ &x;x& /%%%\ &x;x  /%%%\  x;
    ;&}&x&{&x&{&;&}&x&{&x&{&;&}x     x{&;
  `,
};

/** Two frames of idling, then two of talking. */
export const PEOPLE_DRAWINGS: Readonly<Record<PersonKind, Drawing>> = {
  villager: {
    inks: [INK.green, { '(.o")': INK.skin, '_=': INK.gold }],
    frames: sheet`
      ;_===_;_===_;_===_;_===_;
      ; (") ; (") ; (o)/; (") ;
      ;/[#]\;|[#]|;/[#] ;/[#]-;
    `,
  },
  child: {
    inks: [INK.blue, { '(o")': INK.skin, ',': INK.gold }],
    frames: sheet`
      ; ,,, ; ,,, ; ,,, ; ,,, ;
      ; (") ;\(")/;\(o) ; (")/;
      ; /A\ ;  A  ;  A\ ; /A  ;
    `,
  },
  elder: {
    inks: [INK.violet, { '(o")': INK.skin, W: INK.white, '?|': INK.brown }],
    frames: sheet`
      ; (")?; (")?; (o)?; (")?;
      ;/%W%|;(%W%|;-%W%|;\%W%|;
      ;/%%%|;/%%%|;/%%%|;/%%%|;
    `,
  },
  merchant: {
    inks: [INK.teal, { '(o")': INK.skin, '$@': INK.gold }],
    frames: sheet`
      ; @@@ ; @@@ ; @@@ ; @@@ ;
      ; (") ; (") ;\(o)/; (") ;
      ;/#$#\;{#$#}; #$# ;-#$#-;
    `,
  },
};
