/**
 * The pictures that waves are made of. Rows are written from the top, with spaces between. `a`, `b`
 * and `c` stand for the three kinds. A motif has them in whole sets of three. `S` is a warden, and `C` a mimic.
 */

import { pick, shuffled, type RandomState } from '@/lib/engine/random';
import { RAID_LIMITS } from '../format/raid';

export type Picture = readonly string[];

const pictures = (...texts: string[]): Picture[] => texts.map((text) => text.split(' '));

/** Three columns wide. A wave has one in the middle, and another on each wing. */
export const MOTIFS = {
  /** Three abreast, for the fan. */
  ranks: pictures('aaa', 'aaa aaa', 'bbb aaa', 'aaa ... aaa', 'bbb ... aaa', 'b.b .b. aaa'),
  /** One behind another, for the lance. */
  files: pictures(
    '.a. .a. .a.',
    'a.a a.a a.a',
    'b.a b.a b.a',
    'bab .a. .a. .b.',
    'aaa .a. .a. .a.',
  ),
  /** Packed close, for the burst. */
  blocks: pictures(
    'aaa aaa',
    'aaa aaa aaa',
    'bbb aaa aaa',
    'aba aba aba',
    '.a. aaa a.a',
    'aab abb',
  ),
  /** Sets that are wound together, so that the order matters. */
  knots: pictures('a.. .a. ..a', 'a.a .a.', 'aa. a.b .bb', 'aba bab', '.b. bab a.a', 'ab. .ab b.a'),
  shields: pictures('aaa .S.', '.a. .a. .a. .S.', 'a.a .a. S.S', 'bbb aaa .S.', 'aSa .a.'),
  masks: pictures('aCa', '.a. .a. .C.', 'CCC aaa', 'a.a .C.', 'C.. aC. aaC', 'bCb aCa'),
  /** With gaps, for a formation that closes up. */
  lattices: pictures('a.a .a.', '.a. a.a', 'a.a .b. b.b .a.', 'a.. ..a a..', 'b.b .b. a.a .a.'),
} as const;
export type Motif = keyof typeof MOTIFS;

/** Whole waves. */
export const EMBLEMS = pictures(
  'a.......a .a.....a. ..ab.ba.. ...cbc... ....c....',
  '...aaa... .bb...bb. b..ccc..b',
  'a...b...a aa.bbb.aa .ccbcbcc. ....c....',
  '..aaaaa.. .b..a..b. b..ccc..b .b.....b.',
  'aaa.....bbb .aaa...bbb. ...ccccc... .....c.....',
  '.aa...aa. abbb.bbba .c.ccc.c. ....c....',
  'aa.......aa .ab..c..ba. ..bbcccbb.. ....c.c....',
  '....a.... ..bbabb.. ccbaaabcc .c..a..c.',
  'a.a.a.a.a.a .b.b.b.b.b. c.c.cbc.c.c',
  'bbb..a..ccc b...aaa...c bb..a.a..cc',
  '..aaaaa.. .aa.a.aa. .bbbbbbb. ..b.c.b.. ...c.c...',
  'a....b....a aa..bbb..aa ..ccb.bcc.. .c..ccc..c.',
  '.aaa...bbb. a...a.b...b .a..ccc..b. ...ccccc... .....c.....',
  'aaaa...aaaa .bbb.a.bbb. ..cc.b.cc.. ...cb.bc...',
);

export const PARADES = pictures(
  'aaaaaa bbbbbb',
  'aaabbb cccaaa',
  'aaaaaa bbbccc cccbbb',
  'aaabbbccc cccbbbaaa',
);

export const sizeOf = (picture: Picture): number => picture.join('').replaceAll('.', '').length;

const mirrored = (picture: Picture): Picture => picture.map((row) => [...row].reverse().join(''));

/** Puts the letters of `kinds` for `a`, `b` and `c`. */
export const painted = (picture: Picture, kinds: string): Picture =>
  picture.map((row) => row.replace(/[abc]/g, (slot) => kinds.charAt('abc'.indexOf(slot))));

const lowered = (picture: Picture, rows: number): Picture => [
  ...Array.from({ length: rows }, () => '...'),
  ...picture,
];

const MOST_ROWS = 5;

/** A middle and two wings that mirror each other, in a line, an arrow or an arch. */
export function assemble(dice: RandomState, middle: Motif, wings: Motif): Picture {
  const [centre, wing] = [pick(dice, MOTIFS[middle]), pick(dice, MOTIFS[wings])];
  const [leftKinds = '', rightKinds = ''] = pick(dice, [
    ['bca', 'bca'],
    ['bac', 'cab'],
    ['abc', 'acb'],
    shuffled(dice, ['bca', 'cba']),
  ]);
  const step = pick(dice, [-2, -1, 0, 1, 2]);
  const drop = (picture: Picture, rows: number): Picture =>
    lowered(picture, Math.max(0, Math.min(rows, MOST_ROWS - picture.length)));
  const parts = [
    drop(painted(wing, leftKinds), -step),
    drop(centre, step),
    drop(painted(mirrored(wing), rightKinds), -step),
  ];
  const height = Math.max(...parts.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    parts.map((part) => part[row] ?? '...').join('.'),
  ).filter((row) => sizeOf([row]) > 0);
}

/** Two wings, with a clear shot at the boss between them. */
export function escortOf(dice: RandomState, motif: Motif): Picture {
  const wing = pick(
    dice,
    MOTIFS[motif].filter(({ length }) => length <= RAID_LIMITS.rowsUnderBoss),
  );
  const other = painted(mirrored(wing), 'bca');
  return wing.map((row, at) => `${row}.....${other[at]}`).filter((row) => sizeOf([row]) > 0);
}
