import type { MonsterKind } from '@/lib/games/giselda/level/bestiary';
import { sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import type { Direction } from '@/lib/games/giselda/level/space';
import type { ShotKind } from '@/machines/games/giselda/shot';
import { INK, type Inks } from './print';

export interface Drawing {
  readonly frames: readonly Figure[];
  readonly inks: Inks;
}

export const singles = (symbols: string): Figure[] => Array.from(symbols, (symbol) => [symbol]);

export const MONSTER_INKS: Readonly<Record<MonsterKind, Inks>> = {
  jelly: [INK.pink, { o: INK.white }],
  bat: [INK.violet, { o: INK.red, v: INK.white }],
  ghoul: ['#e0d4b8', { oO0: INK.red }],
  archer: [INK.orange, { o: INK.white, '-|>VA': INK.gold }],
  boar: [INK.brown, { oO: INK.red, JL: INK.white, '@': INK.pink }],
  mage: ['#9a9cff', { 'oO*': INK.gold }],
  knight: ['#aab6d4', { o: INK.red, '[]': INK.white, '~+': INK.red }],
  trap: ['#c8d2e6', { oO: INK.red }],
  rockback: ['#f0a868', { oOx: INK.red, '#%': '#d8ccb8', ':': INK.pink }],
  harpy: ['#ff8cc0', { oO: INK.white, wW: INK.gold }],
  crab: ['#ff7c5c', { oO: INK.white, ':': INK.pink }],
  wraith: ['#a8f0ff', { oO: INK.red }],
  ogre: ['#f08c58', { oOxU: INK.red, 'VWM/\\<': INK.skin, '@%H[]': '#a8b45c' }],
  dragon: [INK.red, { 'oOx=': INK.gold, 'vVA^W<>': INK.white, '%': INK.orange }],
  witch: [
    INK.violet,
    { 'VW[]*+': INK.gold, 'oO<>': INK.teal, '#': INK.pink, H: INK.brown, '()m': INK.white },
  ],
  golem: ['#d0bca0', { 'oOx*<>': INK.orange, '%': '#8cc070', 'VA=': INK.white, ':': INK.red }],
  roc: ['#f0a050', { 'oOx=VAWH': INK.gold, 'v:': INK.white, '%': '#7cb4ff', '*': INK.red }],
  kraken: ['#f078b0', { oOx: INK.gold, 'VA@': INK.white, '%': '#b88cff', '~': INK.blue }],
  king: ['#a894ff', { 'AW*': INK.gold, oOx: INK.red, '#vVm': '#e8e4f0' }],
};

/** The colours that replace a monster's own while it is in certain states. */
export const STATE_INKS = {
  struck: [INK.white],
  telling: [INK.gold, { oO: INK.red }],
  winded: [INK.blue, { oO: INK.white }],
  vulnerable: [INK.teal, { 'oO*:': INK.white }],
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
export const EYES: Drawing = { inks: [INK.red], frames: [['o o']] };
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

export const SHOT_INKS: Readonly<Record<ShotKind, Inks>> = {
  beam: [INK.teal],
  arrow: [INK.gold],
  fire: [INK.orange, { '@*': INK.gold }],
  rock: [INK.skin],
  ember: [INK.orange, { '&%': INK.gold }],
  hex: [INK.teal, { oO: INK.white }],
  feather: [INK.pink, { '%': INK.white }],
  ink: [INK.violet, { '@': INK.pink }],
};

export const TUMBLING = {
  fire: [['(@)'], ['{*}']],
  rock: [['(#)'], ['<%>']],
  hex: [['<o>'], ['>O<']],
  feather: [['<%-'], ['-%>']],
  ink: [['{@}'], ['(@)']],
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
