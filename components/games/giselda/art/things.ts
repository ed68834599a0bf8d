import type { MonsterKind } from '@/lib/games/giselda/monsters/bestiary';
import type { PickupKind } from '@/lib/games/giselda/format/legend';
import { sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import type { Direction } from '@/lib/games/giselda/world/space';
import type { ShotKind } from '@/machines/games/giselda/shot';
import { INK, type Inks } from './print';

export interface Drawing {
  readonly frames: readonly Figure[];
  readonly inks: Inks;
}

const singles = (symbols: string): Figure[] => Array.from(symbols, (symbol) => [symbol]);

export const MONSTER_INKS: Readonly<Record<MonsterKind, Inks>> = {
  jelly: [INK.pink, { o: INK.white }],
  bat: [INK.violet, { o: INK.red, v: INK.white }],
  ghoul: ['#e0d4b8', { oO0: INK.red }],
  archer: [INK.orange, { o: INK.white, '-|>VA': INK.gold }],
  boar: [INK.brown, { oO: INK.red, JL: INK.white, '@': INK.pink }],
  mage: ['#9a9cff', { 'oO*': INK.gold }],
  knight: ['#aab6d4', { o: INK.red, '[]': INK.white, '~+': INK.red }],
  trap: ['#c8d2e6', { oO: INK.red }],
  ogre: ['#f08c58', { oOxU: INK.red, 'VWM/\\<': INK.skin, '@%H[]': '#a8b45c' }],
  dragon: [INK.red, { 'oOx=': INK.gold, 'vVA^W<>': INK.white, '%': INK.orange }],
  witch: [
    INK.violet,
    { 'VW[]*+': INK.gold, 'oO<>': INK.teal, '#': INK.pink, H: INK.brown, '()m': INK.white },
  ],
};

/** The colours that replace a monster's own while it is in certain states. */
export const STATE_INKS = {
  struck: [INK.white],
  hurt: [INK.red],
  telling: [INK.gold, { oO: INK.red }],
  winded: [INK.blue, { oO: INK.white }],
  faint: ['#6c7898'],
} as const satisfies Record<string, Inks>;

export const SMOKE: Drawing = {
  inks: [INK.grey, { '*': INK.white }],
  frames: sheet`
    ;     ; .:. ;.' '.;
    ;  *  ;: * :;:   :;
    ;     ; ':' ;'. .';
  `,
};

export const ALARM: Drawing = { inks: [INK.gold], frames: [['(!)']] };
export const STARS: Drawing = { inks: [INK.gold], frames: [['* . *'], ['. * .']] };

/** Where a boss that is in the air will come down. */
export const SHADOW: Drawing = {
  inks: [INK.red],
  frames: sheet`
    ; .::::::. ;
    ;::::::::::;
    ; '::::::' ;
  `,
};

/** What the hero holds up when a dungeon is won. */
export const RELIC: Drawing = {
  inks: [INK.gold, { '*': INK.white }],
  frames: sheet`
    ;\ A /;  A  ;
    ;<#*#>;<###>;
    ;/ V \;  V  ;
  `,
};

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
};

export const BOOMERANG: Drawing = {
  inks: [INK.orange],
  frames: [['<='], ['/\\'], ['=>'], ['\\/']],
};

export const BLOCK: Drawing = {
  inks: ['#e8c48c'],
  frames: sheet`
    ;+---+;
    ;|>X<|;
    ;+---+;
  `,
};

const PLATES = sheet`
  ;.- -.;.===.;
  ;: x :;|###|;
  ;'- -';'===';
`;
const CRYSTALS = sheet`
  ;/^\;/^\;
  ;\o/;\*/;
  ;_H_;_H_;
`;

/** Off, then on. */
export const SWITCHES = {
  plate: { frames: PLATES, inks: [[INK.pink], [INK.teal]] },
  crystal: {
    frames: CRYSTALS,
    inks: [
      [INK.pink, { _H: INK.grey }],
      [INK.teal, { _H: INK.grey, '*': INK.white }],
    ],
  },
} as const;

export const SIGN: Drawing = {
  inks: [INK.brown, { '?': INK.white }],
  frames: sheet`
    ;.---.;
    ;|_?_|;
    ;  H  ;
  `,
};

export const FLAME: Drawing = {
  inks: [INK.orange, { '()': INK.gold, Y: INK.brown }],
  frames: sheet`
    ; , ; . ; ' ;
    ;(&);(%);(&);
    ; Y ; Y ; Y ;
  `,
};

export const SHOT_INKS: Readonly<Record<ShotKind, Inks>> = {
  beam: [INK.teal],
  arrow: [INK.gold],
  fire: [INK.orange, { '@*': INK.gold }],
  rock: [INK.skin],
  ember: [INK.orange, { '&%': INK.gold }],
  hex: [INK.teal, { oO: INK.white }],
};

export const TUMBLING = {
  fire: [['(@)'], ['{*}']],
  rock: [['(#)'], ['<%>']],
  hex: [['<o>'], ['>O<']],
  ember: [
    [' ) ', '(&)'],
    [' ( ', '(%)'],
  ],
} as const;
export const SMOULDERING = [['.:.'], [':.:']] as const;
export const BURSTING = singles('X*.');

export const POINTED: Readonly<Record<'beam' | 'arrow', Readonly<Record<Direction, Figure>>>> = {
  beam: { left: ['<==+'], right: ['+==>'], up: ['A', 'H', '+'], down: ['+', 'H', 'V'] },
  arrow: { left: ['<-<'], right: ['>->'], up: ['A', '|'], down: ['|', 'V'] },
};

/** The blade and its tip at each eighth of a turn, clockwise from the right. */
export const BLADES = ['=>', '\\\\', 'HV', '//', '=<', '\\\\', 'HA', '//'].map(singles);
export const BLADE_INKS = { edge: [INK.white], trail: [INK.blue] } as const;
export const TRAIL = singles(')/-\\(/-\\');
