import { sketch } from '@/components/stage/bitmap';

export const SCOOTER = sketch(`
  ....................kka
  ......................eewy
  ......................aeyo
  ......................cb
  ......................cbb
  ...NnnnnnnnN..........cbb
  ...NNNNNNNNN..........cbbB
  ..ccccccccbbb.........cbbB
  .ccbbbbbbbbbbB.......cbbbccb
  rcbbwwwwwbbbbB......cbbBcbbbb
  RbbbbbbbbbbbBBaaaaaabbBBBBBBBB
  .BBBBBBBBBBBBdBBBBBBBBd.zzzzz
  aae.zzeeazz............zzeeazz
  ....zzeaAzz............zzeaAzz
  ....zzzAzzz............zzzAzzz
  .....zzzzz..............zzzzz
`).outlined();
