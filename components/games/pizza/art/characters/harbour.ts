import { compose, figure, Picture, sketch } from '@/components/stage/bitmap';
import { INK, type Ramp } from '@/components/stage/ink';
import { flame, loop, once, PHASES, puff, still, tumble } from './frames';

const IRON: Ramp = [INK.e, INK.A, INK.z, INK.k];

const CRAB_SHELL = sketch(`
  ...ww..ww
  ...wk..wk
  ...O....O
  ..oooooooO
  .oyyoooooOO
  .ooookkkoOO
  ..OOOOOOOR
`);
const PINCERS = [sketch('o.o oyo ooO .O'), sketch('.oo oyo ooO .O')];
const CRAB_LEGS = ['.O.O....O.O O..O....O..O', '..OO....OO .O.O....O.O', '.O.O....O.O .O..O..O..O'];

function crab(phase: number): Picture {
  const pincer = PINCERS[phase >> 1] ?? CRAB_SHELL;
  const legs = sketch(CRAB_LEGS[Math.abs(2 - phase)] ?? '');
  return figure(
    16,
    12,
    [legs, 2, 10],
    [CRAB_SHELL, 2, 3],
    [pincer, 0, 2 + (phase % 2)],
    [pincer.mirrored(), 13, 3 - (phase % 2)],
  );
}

export const CRAB = {
  // Its feet are on a wall to its left.
  climbing: loop(
    6,
    ...PHASES.map((phase) => compose(16, 15, [crab(phase).resized(16, 14).turned(), 0, -1])),
  ),
  squashed: still(CRAB_SHELL.resized(16, 4).outlined()),
  defeated: loop(5, ...tumble(crab(0))),
};

const BARREL = sketch(`
  ..aaaaaaaaaaa.ea
  .aeeeaaaaaaaAaea
  aaAAAAAAAAAAzAaA
  AAAAAAAAAAAAzAAk
  AzAAAAAAAAAAzAAk
  .zzzzzzzzzzzzzAz
  ..zzzzzzzzzzz.zz
`);
const CARRIAGE = sketch(`
  ..tttttttttn
  .ttnnnnnnnnnN
  .nnoonnnnooNN
  .noyyONNoyyON
  ..oyOO..oyOO
  ...OO....OO
`);
const cannon = (recoil: number, barrel = BARREL): Picture =>
  compose(40, 26, [figure(20, 14, [CARRIAGE, 3, 8], [barrel, 2 - recoil, 1]), 9, 10]);

export const CANNON = {
  loading: still(cannon(0)),
  cold: still(cannon(0)),
  fizzing: loop(
    4,
    ...PHASES.map((phase) => cannon(0, BARREL.reinked('k', 'O')).stamp(flame(5, 7, phase), 13, 4)),
  ),
  firing: once(
    4,
    ...[4, 6, 8].map((radius, frame) =>
      cannon(2 - frame).stamp(puff(radius / 2, 3 - frame).reinked('mvV', 'yoO'), 20, 5),
    ),
  ),
};

const ROUND_SHOT = new Picture(12, 12).ball(6, 6, 6, 6, IRON).stamp(sketch('ww.ww wr.wr'), 6, 4);
const shot = ROUND_SHOT.outlined(INK.w);

export const BALL = {
  flying: loop(
    5,
    ...[0, 1].map((frame) =>
      compose(30, 14, [shot, 8, 0])
        .box(frame * 3, 4, 4, 1, INK.e)
        .box(3 - frame * 3, 9, 4, 1, INK.e),
    ),
  ),
  dropping: loop(4, ...tumble(ROUND_SHOT.outlined())),
};

function surge(height: number, phase: number): Picture {
  return new Picture(16, height + 2, (x, y) => {
    const depth = y - Math.round(1 + Math.sin((x / 8 + phase / 2) * Math.PI) * 1.4);
    if (depth < 0) return undefined;
    return depth < 2 ? INK.w : depth < 5 ? INK.c : depth < 12 ? '#41b0e0dd' : '#2f68bddd';
  });
}

export const TIDE = {
  warning: loop(
    6,
    ...PHASES.map((phase) =>
      compose(16, 14, [surge(3, phase), 0, 9])
        .box(3, 7 - phase * 2, 2, 2, INK.c)
        .box(11, (phase * 6) % 8, 1, 1, INK.w),
    ),
  ),
  high: loop(5, ...PHASES.map((phase) => surge(24, phase))),
};
