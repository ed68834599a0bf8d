import { compose, figure, Picture, sketch, type Part } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import { flame, loop, once, PHASES, still, tumble } from './frames';

const CAP = sketch(`
  ..rpppr
  .rpprrwwr
  .rrrrrwor
  RRRRRRrrppr
`);

const head = (face: string): Picture => compose(11, 9, [sketch(face), 0, 4], [CAP, 0, 0]);

export const HEAD = head(`
  NNNSSSSSS
  NsNswkswk
  NSSswkswks
  .NSpssssss
  ..SSsRRsS
`);
const BLINKING = head(`
  NNNSSSSSS
  NsNssssss
  NSSskkskks
  .NSpssssss
  ..SSsRRsS
`);
const WINCING = head(`
  NNNSkSSSk
  NsNsskskS
  NSSsksssks
  .NSssqqqss
  ..SSsqpqS
`);
const GRINNING = head(`
  NNNSSSSSS
  NsNsskssk
  NSSssksskS
  .NSpqwwwqs
  ..SSsqpqS
`);

export const BAG = sketch(`
  ppppr
  prrrR
  RRRRq
  rwwwR
  ryorR
  rryrR
  rrrrR
  RRRRq
`);

const ARMS_DOWN = sketch(`
  ...WRoooW
  ...wwWRww
  ...wwWRww
  ...ssWRwWS
  ...ssNNoN
`);
const ARMS_BACK = sketch(`
  ...WRoooW
  ..wwwRwwW.SS
  .ssWWRwwWSSS
  .ssWwRwwW
  ...NNNNoN
`);
const ARMS_MID = sketch(`
  ...WRoooW
  ...WwwRww
  ...WwwssW
  ...WWWssW
  ...NNNNoN
`);
const ARMS_FORWARD = sketch(`
  ...WRoooW
  ...WRwwww.ss
  ...WRWwwssss
  ..SWRwWWW
  ...NNNNoN
`);
const ARMS_WIDE = sketch(`
  ss.WRoooW.ss
  sswwwRwwwwss
  ...WwRwwW
  ...WwRwwW
  ...NNNNoN
`);

const STANDING = sketch(`
  ...bbbbBB
  ...bbB.BB
  ...bb..BB
  ...www.WWW
`);
const STRIDE = sketch(`
  ...BBBbbb..w
  .WBBB..bbbww
  .WB......bw
  .W
`);
const PLANT = sketch(`
  ...BBbbbb
  .WBBB.bbb
  .WW....bb
  .......www
`);
const PUSH = sketch(`
  ...bbbBBBB
  ...bbb..BB
  ..bbb...WWW
  ..www
`);
const BRACED = sketch(`
  ...BBbbbb
  ..BBB..bbb
  .BBB....bb
  .WWW....www
`);
const DANGLING = sketch(`
  ...BBbbbb
  ..BB...bbb
  ..BB....www
  ..WW
`);

const KICKING = sketch(`
  ...BBbbbbb
  WBBBB...bb
  WW.....www
`);
const TRAILING = sketch(`
  WBBBBbbbb
  WW.bbbb
  ..ww
`);
const CLINGING = sketch(`
  ...BBbbbbbb
  ....BB...bbw
  ....BB....ww
  ....WWW
`);
const ARM_UP = sketch(`
  ...WRooowwss
  ...WRwwwW.ss
  ..ssRWwwW
  ..ssRwWWW
  ...NNNNoN
`);

const otherFoot = (legs: Picture): Picture => legs.reinked('bBwW', 'BbWw');

interface Pose {
  readonly face?: Picture;
  /** Pixels that the head and bag sink. */
  readonly dip?: number;
  /** Pixels that the head leads the hips. */
  readonly lean?: number;
  readonly bag?: boolean;
}

function pose(arms: Picture, legs: Picture, options: Pose = {}): Picture {
  const { face = HEAD, dip = 0, lean = 0, bag = true } = options;
  const jacket = arms.reinked('wWRo', 'gGww');
  const pack: Part[] = bag ? [[BAG.outlined(), 2, 7 + dip]] : [];
  return figure(22, 19, ...pack, [legs, 5, 15], [jacket, 5, 10], [face, 7 + lean, 1 + dip]);
}

export const PIZZA = sketch(`
  ....tttttttt
  .ttoyyryyyyoott
  toyrryyygyrryyot
  toyyyyrryyyyyoot
  .nttooooooootnn
  ...nnnnnnnnnn
`);

function cheer(hop: number): Picture {
  const arm = sketch('ss ss ww gG gG gG gG gG gG .gG .gGG ..gG');
  const body = pose(ARMS_MID, hop ? DANGLING : STANDING, { face: GRINNING, bag: false });
  return compose(
    24,
    31,
    [arm.outlined(), 4, 9 - hop],
    [body, 0, 10 - hop],
    [PIZZA.outlined(), 0, 3 - hop],
  );
}

/** Head down and legs trailing, with lines of speed behind. */
function dashing(frame: number): Picture {
  const body = pose(ARMS_BACK, TRAILING, { face: GRINNING, lean: 3, dip: 2 });
  const picture = new Picture(48, body.height);
  [7, 11, 15].forEach((y, line) => {
    picture.box(((line + frame) % 2) * 5, y, 11, 1, line === 1 ? INK.w : INK.c);
  });
  return picture.stamp(body, 12, 0);
}

/** One hand and one foot on the wall, which sheds dust. */
function sliding(frame: number): Picture {
  return compose(24, 21, [pose(ARM_UP, CLINGING, { lean: -1 }), -1, 0])
    .box(16, 8 - frame * 5, 2, 2, INK.w)
    .box(15, 15 - frame * 3, 1, 1, INK.W);
}

function sinking(depth: number): Picture {
  return compose(24, 21, [pose(ARMS_WIDE, DANGLING, { face: WINCING }), 0, depth - 6]).mapped(
    (colour, _, y) => (y < 14 ? colour : undefined),
  );
}

const IDLE = pose(ARMS_DOWN, STANDING);
const EXHALING = pose(ARMS_DOWN, STANDING, { dip: 1 });
const HURT = pose(ARMS_WIDE, STRIDE, { face: WINCING, lean: -1 });
const SOOTY = pose(ARMS_WIDE, DANGLING).reinked('sSprRbBWoygG', 'AzAzzAzaAaAz');

/** The bag at `angle` radians above level, trailing a smear back to `from`. */
function sweep(from: number, angle: number, reach: number, thickness: number): Picture {
  const picture = new Picture(64, 24, (x, y) => {
    const [u, v] = [(x - 32) / 29, (13 - y) / (y < 13 ? 13 : 11)];
    const [radius, along] = [Math.hypot(u, v), (from - Math.atan2(v, u)) / (from - angle)];
    const depth = (1 - radius) / (thickness * along);
    if (along <= 0 || along > 1 || depth < 0 || depth > 1) return undefined;
    return depth < 0.5 ? INK.w : depth < 0.8 ? INK.y : INK.o;
  });
  const [x, y] = [32 + Math.cos(angle) * reach, 13 - Math.sin(angle) * 8];
  const bag = BAG.resized(7, 8).outlined();
  return picture.line([37, 15], [x, y], INK.R).stamp(bag, x - 4, y - 5);
}

export const RIDING = pose(ARMS_FORWARD, sketch('...bbbbbb ....BBBbbb ........bb ........www'), {
  face: GRINNING,
  lean: 1,
}).stamp(sketch('kkkkk sssss kkkkk'), 18, 11);

export const REACHING = pose(ARMS_FORWARD, STANDING, { face: GRINNING });

export const RIDER = {
  standing: loop(
    10,
    ...[IDLE, IDLE, IDLE, EXHALING, EXHALING, EXHALING, IDLE, IDLE, IDLE, EXHALING, EXHALING],
    pose(ARMS_DOWN, STANDING, { dip: 1, face: BLINKING }),
  ),
  running: loop(
    4,
    pose(ARMS_BACK, STRIDE, { lean: 1 }),
    pose(ARMS_BACK, PLANT, { lean: 1, dip: 1 }),
    pose(ARMS_MID, PUSH, { lean: 1 }),
    pose(ARMS_FORWARD, otherFoot(STRIDE), { lean: 1 }),
    pose(ARMS_FORWARD, otherFoot(PLANT), { lean: 1, dip: 1 }),
    pose(ARMS_MID, otherFoot(PUSH), { lean: 1 }),
  ),
  jumping: still(pose(ARMS_FORWARD, PUSH, { face: GRINNING })),
  falling: loop(7, pose(ARMS_WIDE, DANGLING), pose(ARMS_WIDE, otherFoot(DANGLING))),
  swinging: once(
    4,
    pose(ARMS_WIDE, BRACED, { bag: false, face: GRINNING }),
    pose(ARMS_FORWARD, BRACED, { bag: false, face: GRINNING, lean: 2, dip: 1 }),
    pose(ARMS_FORWARD, BRACED, { bag: false, lean: 1 }),
  ),
  dashing: loop(3, ...[0, 1].map(dashing)),
  sliding: loop(6, ...[0, 1].map(sliding)),
  kicking: still(pose(ARMS_BACK, KICKING, { face: GRINNING, lean: 2 })),
  soaked: once(6, ...[2, 4, 7, 10, 14, 18].map(sinking)),
  hurt: still(HURT),
  scorched: loop(
    5,
    ...PHASES.map((phase) => compose(24, 28, [flame(12, 16, phase), 6, 0], [SOOTY, 0, 7])),
  ),
  dying: loop(7, ...tumble(HURT)),
  cheering: loop(14, cheer(0), cheer(2)),
};

export const SWUNG_BAG = {
  swinging: once(
    3,
    sweep(1.7, 0.45, 22, 0.4),
    sweep(1.5, -0.2, 24, 0.5),
    sweep(0.9, -0.8, 23, 0.35),
    sweep(-0.1, -0.9, 14, 0.14),
  ),
};
