import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, type Ramp } from '@/components/stage/ink';
import { loop, nudge, seeingStars, still } from './frames';
import { PIZZA } from './rider';

const DOWN: Ramp = [INK.w, INK.w, INK.e, INK.a];

const TIARA = sketch('c...w...c cb.cwb.bB cbbcbbbBB');
const EYES = {
  fierce: sketch('dd........dd .ddd....ddd yyydd..ddyyy yykky..ykkyy yykky..ykkyy .ooo....ooo'),
  tired: sketch('. . aaaaa..aaaaa aaaaa..aaaaa ykkyy..yykky .ooo....ooo'),
  glad: sketch('. . .ddd....ddd d...d..d...d . pp........pp'),
};
const BEAKS = { shut: sketch('.oo .oO ..O'), wide: sketch('oooO qqqq qppq .oO') };
const TALONS = sketch('.oo...oo o.oO.o.oO');

/** A left wing whose tip is `rise` pixels above the shoulder. */
function wing(rise: number, span: number): Picture {
  const picture = new Picture(30, 44);
  for (let feather = 4; feather >= 0; feather--) {
    const tip = [
      27 - span + feather * 3,
      20 - rise + feather * (2 + Math.max(0, rise) / 6),
    ] as const;
    picture.line([26, 20 + feather], tip, feather % 2 ? INK.e : INK.w, 3).box(...tip, 3, 3, INK.b);
  }
  return picture;
}

interface Pose {
  readonly rise?: number;
  readonly span?: number;
  readonly eyes?: keyof typeof EYES;
  readonly beak?: keyof typeof BEAKS;
}

function owl({ rise = 0, span = 20, eyes = 'fierce', beak = 'shut' }: Pose): Picture {
  const left = wing(rise, span);
  return compose(70, 38, [left, 0, 0], [left.mirrored(), 40, 0], [TALONS, 31, 36])
    .polygon('24,8 30,14 25,18', INK.e)
    .polygon('46,8 40,14 45,18', INK.a)
    .ball(35, 24, 12, 12.5, DOWN)
    .box(28, 27, 14, 7, (x, y) => ((x + (y >> 1) * 2) % 4 === 0 && y % 2 ? INK.b : undefined))
    .stamp(TIARA, 31, 9)
    .stamp(EYES[eyes], 30, 15)
    .stamp(BEAKS[beak], 34, 21)
    .outlined();
}

const BEAT = [16, 6, -8, 3];
const flying = (ticks: number, pose: Pose = {}): ReturnType<typeof loop> =>
  loop(ticks, ...BEAT.map((rise) => owl({ ...pose, rise })));
const FOLDED = { rise: -9, span: 5 };
const gliding = loop(4, owl({ rise: 5, span: 25 }), owl({ rise: 3, span: 25 }));

export const OWL = {
  waiting: flying(8),
  roaring: flying(4, { beak: 'wide', span: 25 }),
  glaring: flying(7),
  hooting: flying(7, { beak: 'wide' }),
  flapping: flying(3, { span: 26 }),
  aiming: loop(4, ...[-1, 1].map((dx) => nudge(owl({ rise: 19, span: 12 }), dx))),
  diving: still(owl({ rise: 18, span: 7, beak: 'wide' })),
  skimming: gliding,
  climbing: flying(4),
  winded: loop(
    9,
    ...[-8, -2, -5].map(
      (rise, frame) =>
        seeingStars(owl({ rise, span: 14, eyes: 'tired', beak: 'wide' }), 0, 8, 10)[frame] ??
        TALONS,
    ),
  ),
  wounded: loop(
    4,
    ...[-2, 2].map((dx) => nudge(owl({ rise: 12, eyes: 'tired', beak: 'wide' }), dx)),
  ),
  recovering: flying(6, { eyes: 'tired' }),
  sulking: still(owl({ ...FOLDED, eyes: 'tired' })),
  begging: loop(
    12,
    owl({ ...FOLDED, eyes: 'glad' }),
    owl({ rise: -4, span: 9, eyes: 'glad', beak: 'wide' }),
  ),
  eating: still(owl({ ...FOLDED, eyes: 'glad', beak: 'wide' }).stamp(PIZZA.outlined(), 28, 25)),
};
