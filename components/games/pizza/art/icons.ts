import { compose, sketch } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import type { Art } from '@/components/stage/pixel-art';
import { HEAD } from './characters/rider';
import { COIN, GOLD_SLICE } from './characters/things';

const HEART = sketch(`
  .pp.rr
  pwprrrR
  pprrrrR
  rrrrrRR
  .rrrRR
  ..rRR
  ...R
`);
const CROWN = sketch(`
  w..w..y
  y..y..o
  yy.yo.o
  yyyyooo
  yyyrooO
  yooRooO
  oOOOOOO
`);
const CHEVRONS = sketch('cc..cc .cc..cc ..ww..ww ...ww..ww ..cc..cc .bb..bb bb..bb');

export const ICONS = {
  heart: HEART.outlined().art(),
  emptyHeart: HEART.mapped(() => INK.k)
    .outlined(INK.a)
    .art(),
  life: HEAD.outlined().art(),
  tip: COIN.outlined().art(),
  golden: GOLD_SLICE.art(),
  dash: CHEVRONS.outlined().art(),
  spentDash: CHEVRONS.mapped(() => INK.k)
    .outlined(INK.a)
    .art(),
  crown: CROWN.outlined().art(),
} satisfies Record<string, Art>;

const coin = COIN.outlined(INK.N);

export const BADGE_ART = {
  'golden-slice': ICONS.golden,
  'all-tips': compose(17, 15, [coin, 4, 0], [coin, 0, 5], [coin, 7, 5]).art(),
} satisfies Record<string, Art>;
