import { sketch } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import type { Art } from '@/components/stage/pixel-art';
import { HEAD } from './characters/rider';
import { COIN } from './characters/things';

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

export const ICONS = {
  heart: HEART.outlined().art(),
  emptyHeart: HEART.mapped(() => INK.k)
    .outlined(INK.a)
    .art(),
  life: HEAD.outlined().art(),
  tip: COIN.outlined().art(),
  crown: CROWN.outlined().art(),
} satisfies Record<string, Art>;
