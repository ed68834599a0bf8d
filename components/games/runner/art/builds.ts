import { compose, sketch, type Picture } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';

/** A character without its limbs. Its pictures begin two pixels above its cell, facing right. */
export interface Build {
  readonly side: Picture;
  readonly back: Picture;
  /** From the side, when things go badly. */
  readonly startled: Picture;
  readonly gait: 'twoLegs' | 'fourLegs' | 'treads';
  readonly sleeve: string;
  readonly hand: string;
  readonly leg: string;
  readonly foot: string;
  readonly tail?: string;
}

function withFace(body: Picture, face: string, x: number, y: number): Picture {
  return compose(body.width, body.height, [body, 0, 0], [sketch(face), x, y]);
}

const CAT = sketch(`
  .
  ....o......o
  ....oo....oo
  ....opoOoopo
  ...oooooooooo
  .B.BBBwwBBwwB
  ..BBBBwkBBwkB
  .B.ooooowwpwo
  ....Oooowwww
  .....wwwwww
  .....zzzzzz
  .....wwwwww
  .....zzzzzz
  .....bbbbbb`);

/** A ginger cat in a mask and a striped jersey. */
export const BURGLAR: Build = {
  side: CAT,
  back: sketch(`
    . ....o... ....oo.. ....oooO ...ooooO ...BBBBB ...BBBBb ...oooBo ....OooO
    .....www .....zzz .....www .....zzz .....bbb`).unfolded(),
  startled: withFace(CAT, 'wwBBww kwBBkw wwowww ...qq', 6, 5),
  gait: 'twoLegs',
  sleeve: INK.w,
  hand: INK.o,
  leg: INK.b,
  foot: INK.w,
  tail: INK.o,
};

const ROBOT = sketch(`
  .
  .......pr
  .......rR
  ..cccccccccccc
  ..cbbbbbbbbbbB
  ..cbbkkkkkkkkB
  ..cbbkkyykyykB
  ..cbbkkyykyykB
  ..cbbkkkkkkkkB
  ..cbbbbbbbbbbB
  ..cbbbbekekebB
  ..BBBBBBBBBBBB
  .....aAaAaA
  .....aAaAaA`);

/** Square: a strongbox on treads, with a beacon. */
export const PATROLLER: Build = {
  side: ROBOT,
  back: sketch(`
    . .......r .......R ..cccccc ..cbbbbb ..cbBBBB ..cbbbbb ..cbBBBB ..cbbbbb ..cbBBBB
    ..cbbbbb ..BBBBBB .....aAa .....aAa`).unfolded(),
  startled: withFace(ROBOT, 'rkrkrkr krkkkrk rkrkrkr', 6, 6),
  gait: 'treads',
  sleeve: INK.a,
  hand: INK.e,
  leg: INK.a,
  foot: INK.e,
};

const SPROUT = sketch(`
  ...mm.....mm
  ...mm.....mm
  .....g...g
  ......lllg
  ....llllgggg
  ...lllGGGgGGG
  ...llgwwkgwwk
  ..llggwwkgwwkG
  ..lggggggggggG
  ..gggmmggkkgmG
  ...ggggggkkgG
  ...GgggggggGG
  ....GGGGGGGG
  ......GGGG`);

/** Round: a drowsy sprout with two feelers. */
export const WANDERER: Build = {
  side: SPROUT,
  back: sketch(`
    ...mm... ...mm... .....g.. ......ll ....llll ...llggg ...lgGgg ..lggggg ..gggggG ..ggGggg
    ...ggggg ...Ggggg ....GGGG ......GG`).unfolded(),
  startled: withFace(SPROUT, 'wwwgwww wkwgwkw wwwgwww ..kkk', 6, 5),
  gait: 'twoLegs',
  sleeve: INK.g,
  hand: INK.l,
  leg: INK.g,
  foot: INK.m,
};

const HOUND = sketch(`
  .
  .
  .......p..p
  .......pr.pr
  .......prrrr
  p......rrrRRR
  pr.....rrrykrppk
  .r.p.p.rrrrrrrrr
  .rprprpyrrqwqwqw
  ..rrrrrryrqqqq
  ..rrrrrrryRRwRw
  ..rrrrrrrR
  ..RRR..RRR`);

/** Long and spiked: a hound, all ears and teeth. */
export const HUNTER: Build = {
  side: HOUND,
  back: sketch(`
    ....p... ....p... ....pr.. ....prr. ....rrrr ....rrrr .....rrr ....ywyy ...p.rrp ....rrrR
    ...p.rrp ....rrrR .....rrp .....RRR`).unfolded(),
  startled: withFace(HOUND, 'www wkw', 9, 5),
  gait: 'fourLegs',
  sleeve: INK.r,
  hand: INK.p,
  leg: INK.r,
  foot: INK.p,
};

const WATCHMAN = sketch(`
  .
  ...prrrrrrrr
  ...rrrrrryyr
  ....RRRRRyRR
  ....aaaaaaeeee
  ....NsssksskS
  ....Ssssssppp
  ....SssswwwwW
  .....SSswSSw
  ....yrrrrrry
  ....rrrrryrr
  ....Rrrrrrrr
  ....zzzzzyyz
  .....RRRRRR`);

/** The classic rules' night watchman, in a peaked cap. */
export const GUARD: Build = {
  side: WATCHMAN,
  back: sketch(`
    . ...prrrr ...rrrrr ....RRRR ....aaaa ....NNNN ...sNNNN ....SNNN .....SSS ....yrrr
    ....rrrr ....Rrrr ....zzzz .....RRR`).unfolded(),
  startled: withFace(WATCHMAN, 'wkswk wwpww .wwww .wqqw', 7, 5),
  gait: 'twoLegs',
  sleeve: INK.p,
  hand: INK.w,
  leg: INK.a,
  foot: INK.e,
};
