/** What stands in an area. */

import type { PegsKind, SwitchKind } from '@/lib/games/giselda/format/legend';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK } from './print';
import type { Drawing } from './things';

export const BLOCK: Drawing = {
  inks: ['#e8c48c'],
  frames: sheet`
    ;+---+;
    ;|>X<|;
    ;+---+;
  `,
};

/** Off, then on. */
export const SWITCHES: Readonly<Record<SwitchKind, readonly [Drawing, Drawing]>> = {
  plate: [
    { inks: [INK.pink], frames: [['.- -.', ': x :', "'- -'"]] },
    { inks: [INK.teal], frames: [['.===.', '|###|', "'==='"]] },
  ],
  crystal: [
    { inks: [INK.pink, { _H: INK.grey }], frames: [['/^\\', '\\o/', '_H_']] },
    { inks: [INK.teal, { _H: INK.grey, '*': INK.white }], frames: [['/^\\', '\\*/', '_H_']] },
  ],
  eye: [
    { inks: [INK.pink, { '@': INK.white, '[=]': INK.grey }], frames: [['\\|/', '<@>', '[=]']] },
    { inks: [INK.teal, { '[=]': INK.grey }], frames: [['___', '\\_/', '[=]']] },
  ],
  brazier: [
    { inks: [INK.pink, { '[H]': INK.grey }], frames: [[' . ', '\\_/', '[H]']] },
    {
      inks: [INK.orange, { '&%': INK.gold, '[H]\\/': INK.teal }],
      frames: sheet`
        ;(&);)%(;
        ;\#/;\#/;
        ;[H];[H];
      `,
    },
  ],
};

export const FIRE: Drawing = {
  inks: [INK.orange, { '&%': INK.gold, '=X': INK.brown }],
  frames: sheet`
    ; ) ; ( ;
    ;(&);(%);
    ;=X=;=X=;
  `,
};

export const POST: Drawing = {
  inks: [INK.brown, { '(O)': INK.teal }],
  frames: [['(O)', ' H ', '/H\\']],
};

/** Rising to the right, then falling. */
export const MIRROR: Drawing = {
  inks: [INK.white, { ".'": INK.blue }],
  frames: sheet`
    ;. /;\ .;
    ; / ; \ ;
    ;/ ';' \;
  `,
};
export const MIRROR_PAPER = '#0c1830';

/** Each kind has a shape of its own, raised and lowered. */
export const PEG_STYLES = {
  red: { raised: 'O', lowered: 'o', ink: '#ff8c6c' },
  blue: { raised: 'H', lowered: '_', ink: INK.blue },
} as const satisfies Record<PegsKind, unknown>;

/** An orb shows the kind of pegs that is raised. */
export const ORBS: Readonly<Record<PegsKind, Drawing>> = {
  red: { inks: [PEG_STYLES.red.ink, { '/#\\': INK.grey }], frames: [['.-.', '(O)', '/#\\']] },
  blue: { inks: [PEG_STYLES.blue.ink, { '/#\\': INK.grey }], frames: [['___', '[H]', '/#\\']] },
};

/** Open, then shut. */
export const STAIRS: Drawing = {
  inks: ['#c8d2e6', { '=': INK.white, '-.': INK.grey, X: INK.dim }],
  frames: sheet`
    ;[ . ];[XXX];
    ;[---];[XXX];
    ;[===];[XXX];
  `,
};

/** Stands over the stairs to a quest's dungeon. Its eyes go out when the dungeon is won. */
export const GATEWAY: Drawing = {
  inks: ['#b8a8d8', { oO: INK.red, '*': INK.gold }],
  frames: sheet`
    ;A  _/^^^\_  A;A  _/^^^\_  A;
    ;H_/(O) (O)\_H;H_/(-)*(-)\_H;
    ;H##\vVVVv/##H;H##\_____/##H;
    ;H#[]     []#H;H#[]     []#H;
    ;H#[]     []#H;H#[]     []#H;
    ;M#[]     []#M;M#[]     []#M;
  `,
};

export const SIGN: Drawing = {
  inks: [INK.brown, { '?': INK.white }],
  frames: sheet`
    ;.---.;
    ;|_?_|;
    ;  H  ;
  `,
};

export const TORCH: Drawing = {
  inks: [INK.orange, { '()': INK.gold, Y: INK.brown }],
  frames: sheet`
    ; , ; . ; ' ;
    ;(&);(%);(&);
    ; Y ; Y ; Y ;
  `,
};
