import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import { flame, loop, once, PHASES, tumble } from './frames';
import { BONE } from './minions';

const gilded = (picture: Picture): Picture => picture.reinked('wWk', 'yoO');
const bones = tumble(compose(8, 8, [BONE, 0, 0]).outlined());
const fireballs = PHASES.map((phase) => flame(9, 13, phase).flipped().turned().outlined(INK.q));

export const THROWN_BONE = { flying: loop(5, ...bones), returned: loop(3, ...bones.map(gilded)) };

export const FIREBALL = {
  flying: loop(4, ...fireballs),
  returned: loop(3, ...fireballs.map((frame) => frame.reinked('yorq', 'wcbd'))),
};

const CREST = sketch(`
  ....ooy
  ..rooyyyw
  ....Ooyyww
  ......oyww
  .....Ooyyww
  ..r..Ooyyww
  ....rOoyyww
  ...rOOoyyww
  r.rOOooyyww
  .rrOooyyyww
  rrOOooyywwy
  rOOooyyywyo
`);

export const WAVE = {
  flying: loop(4, ...[12, 13, 12, 10].map((height) => CREST.resized(11, height).outlined(INK.q))),
};

export const EMBER = {
  warning: loop(
    10,
    ...[
      'roor .yy',
      'rooor .oyo ..y',
      'roooor .oyyo .oywo ..yy',
      'rOooOr ..oo .oyyo oywwyo .oyyo',
    ].map((grid) => {
      const drip = sketch(grid).outlined(INK.q);
      return compose(10, 14, [drip, 5 - drip.width / 2, 0]);
    }),
  ),
  flying: loop(4, ...PHASES.map((phase) => flame(8, 13, phase).outlined(INK.q))),
};

export const COIN = sketch(`
  ..yyyy
  .ywwyyo
  ywyooyoO
  ywoyywoO
  yyoyywoO
  yyywwyoO
  .oooooO
  ..OOOO
`);
const COIN_TURNING = sketch('..yy .ywyo .wyoO .wowO .yowO .yyoO .yooO ..OO..');
const COIN_EDGE = sketch('wy wy wo yo yo yo yO oO');

function sparkle(colour: string): Picture[] {
  return [2, 4, 5, 6, 7, 7].map((radius, frame) => {
    const picture = new Picture(19, 16);
    const arm = frame < 3 ? 2 : frame < 5 ? 1 : 0;
    for (let spoke = 0; spoke < 5; spoke++) {
      const angle = (spoke * 2 * Math.PI) / 5;
      const [x, y] = [9 + Math.sin(angle) * radius, 9 - Math.cos(angle) * radius];
      picture.line([x - arm, y], [x + arm, y], colour).line([x, y - arm], [x, y + arm], colour);
      picture.box(x, y, 1, 1, INK.w);
    }
    return picture;
  });
}

export const TIP = {
  waiting: loop(
    7,
    ...[COIN, COIN, COIN_TURNING, COIN_EDGE, COIN_TURNING.mirrored()].map((coin) =>
      coin.outlined(INK.N),
    ),
  ),
  taken: once(3, ...sparkle(INK.y)),
};

export const SLICE = sketch(`
  .tttttttt
  tsstttttnn
  nROOOOOORN
  .yyrryyyo
  .ywrRyygo
  ..yyyyyo
  ..ygyrro
  ...yyrR
  ...yyoo
  ....yo
  ....o
`).outlined();

export const PIZZA_SLICE = {
  waiting: loop(12, ...[2, 1, 0, 1].map((y) => compose(12, 15, [SLICE, 0, y]))),
  taken: once(3, ...sparkle(INK.p)),
};

export const GOLD_SLICE = SLICE.reinked('tsnRrOgk', 'ywowwoyN').outlined(INK.y);

export const GOLDEN_SLICE = {
  waiting: loop(
    9,
    ...PHASES.map((phase) =>
      compose(
        22,
        20,
        [GOLD_SLICE, 4, 2 + Math.abs(2 - phase)],
        [sketch(phase % 2 ? '.w www .w' : '. .w'), phase < 2 ? 0 : 19, 2 + phase * 3],
        [sketch(phase % 2 ? '. .w' : '.w www .w'), phase < 2 ? 17 : 2, 14 - phase * 4],
      ),
    ),
  ),
  taken: once(3, ...sparkle(INK.y)),
};
