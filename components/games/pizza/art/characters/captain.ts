import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, RED } from '@/components/stage/ink';
import { loop, nudge, PHASES, seeingStars, still } from './frames';
import { PIZZA } from './rider';

const HAT = sketch(`
  .......dddddd
  ....dddBBBBBBddd
  ..ddBBBBwwwBBBBddd
  .dBBBBBBwkwBBBBBddd
  yyBBBBBBBwBBBBBdddoo
  .yyyyyyyyyyoooooooo
`);
const EYES = {
  fierce: sketch('kk.....kk wkk...kkw wwk...kww wwk...kww .R.....R .R.....R'),
  dazed: sketch('www...www kwk...kwk wkw...wkw kwk...kwk .R.....R .R.....R'),
  glad: sketch('www...www wkw...wkw kwk...kwk www...www .R.....R .R.....R'),
};
const MOUTHS = {
  grim: sketch('.qqqqqqqq qwqwqqwqwq q........q'),
  wide: sketch('.qqqqqqqq qwqwqqwqwq qqqqqqqqqq .qqppppqq ..qqqqqq'),
};

/** A pincer that points up, with its jaws `gape` pixels apart. */
function claw(gape: number): Picture {
  return new Picture(16, 20)
    .ball(8, 11, 8, 9, RED)
    .mapped((colour, x, y) => {
      const gap = (gape * (11 - y)) / 9 - Math.abs(x - 7.5);
      return gap > 0 ? undefined : gap > -1.2 && y < 10 && y % 2 ? INK.w : colour;
    })
    .outlined();
}

interface Pose {
  /** How far the claws are above their rest, in pixels. */
  readonly lift?: number;
  readonly gape?: number;
  readonly step?: number;
  readonly sink?: number;
  readonly eyes?: keyof typeof EYES;
  readonly mouth?: keyof typeof MOUTHS;
}

function captain({
  lift = 0,
  gape = 2,
  step = 0,
  sink = 0,
  eyes = 'fierce',
  mouth = 'grim',
}: Pose): Picture {
  const height = Math.max(42, 32 + lift);
  const body = new Picture(52, height);
  const middle = height - 15 + sink;
  for (const leg of [0, 1, 2]) {
    const swing = [0, 2, 0, -2][(step + leg * 2) % 4] ?? 0;
    for (const way of [-1, 1]) {
      const knee = 25 + way * (12 + leg * 4);
      body.line([25 + way * 8, middle + 3], [knee, middle + 6], INK.R, 2);
      body.line([knee, middle + 6], [knee + way + swing, height - 2], INK.r, 2);
    }
  }
  const top = height - 31 - lift + sink;
  const wrists = lift > 20 ? [9, 25] : [-1, 35];
  wrists.forEach((x, side) => {
    const elbow = [side ? 42 : 7, (middle + top + 16) / 2] as const;
    body.line([side ? 36 : 13, middle], elbow, INK.R, 4).line(elbow, [x + 7, top + 16], INK.r, 4);
  });
  body.ball(26, middle, 17, 10, RED).stamp(MOUTHS[mouth], 23, middle - 1);
  const head = compose(
    54,
    height + 2,
    [body.outlined(), 0, 0],
    [EYES[eyes].outlined(), 23, middle - 13],
  );
  head.stamp(HAT.outlined(), 17, middle - 20);
  for (const x of wrists) head.stamp(claw(gape), x + 1, top);
  return head;
}

const RAISED = 44;
const dazed = captain({ sink: 4, eyes: 'dazed', gape: 4, lift: -4 });
const resting = loop(14, captain({}), captain({ sink: 1, gape: 4 }));
const shouting = (gape: number): Picture => captain({ lift: 10, gape, mouth: 'wide' });

export const CAPTAIN = {
  waiting: resting,
  roaring: loop(7, shouting(6), shouting(1)),
  glaring: resting,
  lobbing: still(shouting(6)),
  drumming: loop(7, shouting(1), captain({ lift: -6, sink: 2, gape: 1, mouth: 'wide' })),
  snapping: loop(7, ...[6, 1].map((gape) => captain({ lift: RAISED, gape }))),
  scuttling: loop(
    3,
    ...PHASES.map((step) => captain({ lift: RAISED, gape: step < 2 ? 6 : 2, step, mouth: 'wide' })),
  ),
  winded: loop(8, ...seeingStars(dazed, 0, 6, 11)),
  wounded: loop(
    4,
    ...[-2, 2].map((dx) => nudge(captain({ eyes: 'dazed', mouth: 'wide', lift: 6, gape: 6 }), dx)),
  ),
  recovering: resting,
  sulking: still(dazed),
  begging: loop(
    12,
    ...[0, 3].map((lift) => captain({ lift, gape: 5, eyes: 'glad', mouth: 'wide' })),
  ),
  eating: still(captain({ eyes: 'glad', mouth: 'wide' }).stamp(PIZZA.outlined(), 19, 30)),
};
