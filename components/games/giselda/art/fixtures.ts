/** What stands in an area. */

import type { PegsKind, SwitchKind } from '@/lib/games/giselda/level/legend';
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
    { inks: [INK.violet, { '[=]': INK.grey }], frames: [[' /A\\ ', ' \\V/ ', ' [=] ']] },
    { inks: [INK.teal, { '[=]': INK.grey }], frames: [['-/A\\-', '-\\*/-', ' [=] ']] },
  ],
  eye: [
    { inks: ['#d0ac38', { '@': INK.white }], frames: [[' \\|/ ', '<(@)>', ' /|\\ ']] },
    { inks: [INK.teal], frames: [[' ___ ', '<___>', ' /|\\ ']] },
  ],
  brazier: [
    { inks: [INK.orange, { x: INK.grey }], frames: [[' xxx ', '\\###/', ' /H\\ ']] },
    {
      inks: [INK.teal, { '()': INK.orange, '&%': INK.gold }],
      frames: sheet`
        ;(&%&);)%&%(;
        ;\###/;\###/;
        ; /H\ ; /H\ ;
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
  blue: { raised: 'H', lowered: 'x', ink: INK.blue },
} as const satisfies Record<PegsKind, unknown>;

/** An orb shows the kind of pegs that is raised. */
export const ORBS: Readonly<Record<PegsKind, Drawing>> = {
  red: { inks: ['#ff4828'], frames: [[' .-. ', '((O))', " '-' "]] },
  blue: { inks: ['#3078ff'], frames: [[' .-. ', '[[H]]', " '-' "]] },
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
