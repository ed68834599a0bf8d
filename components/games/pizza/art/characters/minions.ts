import { compose, figure, sketch, type Picture } from '@/components/stage/bitmap';
import { loop, nudge, once, puff, seeingStars, still, tumble } from './frames';

const IMP_BODY = sketch(`
  .w........w
  .wW......wW
  ..WppprrrW
  ..pprrrrrrr
  .pprkkrrrkkR
  .prrwwkrkwwR
  .rrrwwkrkwwR
  .rrrrrrrrrrR
  .Rrrqwqqqwrq
  ..RRrqqqqRq
  ...RRRRRqq
`);
const IMP_FLAT = sketch(`
  ww.pppprrrr.ww
  .WprkrkrrkrkW
  .prrrkrrrrkrR
  oRRRRRRRRRRqqo
`).outlined();
const TAIL = sketch('o oo .R ..R');
const STEPS = [
  sketch('..OO....oo .OOO....ooo'),
  sketch('...OOO.oo ......ooo'),
  sketch('..oo....OO .ooo....OOO'),
  sketch('...ooo.OO ......OOO'),
];
const impSteps = STEPS.map((feet, step) =>
  figure(16, 13, [TAIL, 0, 6 - (step % 2)], [feet, 2, 11], [IMP_BODY, 2, 1 - (step % 2)]),
);

export const IMP_STANDING = figure(
  12,
  13,
  [sketch('..oo....oo .ooo....ooo'), 0, 11],
  [IMP_BODY, 0, 0],
);

export const IMP = {
  walking: loop(7, ...impSteps),
  squashed: still(IMP_FLAT),
  defeated: loop(5, ...tumble(IMP_BODY.outlined())),
};

const SPINES = sketch(`
  ......ww
  ..w...we...w
  ..ww.wwea.we
  ..wwewweawea
  w..weeeaaea..w
  wwe........wea
  .wea......eea
`);
const SHELL = sketch(`
  ...cbbbbB
  ..ccbbbbbB
  .cbbbkkbbkk
  bbbbbywkbywk
  BbbbbyykbyyB
  BBBbbbbbbbBd
  .tsssssssst
`);
const urchin = (feet: Picture): Picture =>
  figure(14, 13, [feet, 1, 11], [SPINES, 0, 0], [SHELL, 1, 5]);
const UNDERSIDE = sketch(`
  ...ssssssS
  ..sswsssssS
  .tssssssssSt
  .BbbkbkbkbkB
  .BbbbkbbbkbB
  .dBbbbbbbbBd
  aeadBBBBBdaea
  a..ae.ae.a..a
`);
const upturned = STEPS.map((feet) => figure(14, 10, [feet.flipped(), 1, 0], [UNDERSIDE, 0, 2]));

export const URCHIN = {
  walking: loop(9, ...STEPS.map(urchin)),
  flipped: loop(7, ...upturned),
  stirring: loop(
    3,
    ...upturned.map((frame, step) => nudge(frame.reinked('bB', 'rR'), step % 2 ? 1 : -1)),
  ),
  squashed: still(UNDERSIDE.resized(16, 4).outlined()),
  defeated: loop(5, ...tumble(figure(14, 12, [SPINES, 0, 0], [SHELL, 1, 5]))),
};

const BAT_BODY = sketch(`
  m....v
  mv..vv
  mmvvvV
  vykvyk
  vyyvyy
  vvvvvV
  VwqqwV
  .VVVu
`);
const WING_UP = sketch(`
  mm
  vmmm
  VvVvm
  .VvVvm
  .V.VVv
  ....VV
`);
const WING_LEVEL = sketch(`
  .
  .
  ..mm
  .mvvmm
  mvVvVv
  vV.V.V
  V
`);
const WING_DOWN = sketch(`
  .
  .
  .
  .
  ....mm
  ..mmvv
  .mvVvV
  .vV.V
  .vV
  ..V
`);
const bat = (wing: Picture, y: number, body = BAT_BODY): Picture =>
  figure(18, 10, [wing, 0, 0], [wing.mirrored(), 12, 0], [body, 6, y]).reinked('mvVu', 'wmvV');

export const BAT = {
  flying: loop(6, bat(WING_UP, 2), bat(WING_LEVEL, 1), bat(WING_DOWN, 0), bat(WING_LEVEL, 2)),
  dazed: loop(6, ...seeingStars(bat(WING_DOWN, 2, BAT_BODY.reinked('yk', 'Vw')).flipped())),
  returning: once(
    6,
    puff(10, 1),
    puff(8, 2),
    puff(6, 3),
    puff(3, 4),
    puff(8, 1.5).stamp(bat(WING_LEVEL, 1), 3, 6),
  ),
};

const HOUND_HEAD = sketch(`
  .e..e
  .ea.ea
  .eeeeaa
  eeakkkaa
  eaaayrkeek
  aaaaaaaaaa
  Aaaqwqwqw
  .AAaaaaA
`);
const HOUND_SNARL = sketch(`
  ee
  .eeaee
  .eeeeaa
  eeakkkaeek
  eaaayykaaa
  aaaqwqwqw
  Aaaqrr
  .AAawawa
  ...AAAA
`);
const HOUND_BODY = sketch(`
  ......eeeeRr
  ..eeeeaaaaRy
  .eaaOaOaaaRr
  aaaaaOaOaaRy
  aaaAaaaaaaRr
  AaaAA.AAaaAr
`);
const TAILS = [sketch('.y yo yoy ooo OoO .Or'), sketch('y oy.y oyo oyo OoO .Or')];
const PAWS = sketch(`
  ...aaA.AA..aa.AA
  ...aA..AA..aa.AA
  ...eee.aaa.eeeaaa
`);
const GALLOP = [
  sketch('.aaaAA......AaaaA eaa.A.........Aaaee e'),
  sketch('..aaAA......aaAA .eaAA.......aa.AA ............eee'),
  sketch('....aaAA..AAaa .....aaA.AAaa ......eeeaee'),
  sketch('...aaAA.....aaAAA ..aaAA.......aee ..eee'),
];
const hound = (step: number, legs: Picture, face: Picture, dip: number): Picture =>
  figure(
    22,
    13,
    [TAILS[step % 2] ?? TAIL, 0, 1],
    [legs, 0, 10],
    [HOUND_BODY, 2, 4],
    [face, 12, dip],
  );
const BANG = sketch('wy yy yy oo .. yo').outlined();
const alarmed = (picture: Picture, y: number): Picture =>
  compose(24, 25, [picture, 0, 10], [BANG, 15, y]);

export const HOUND = {
  watching: loop(14, hound(0, PAWS, HOUND_HEAD, 0), hound(1, PAWS, HOUND_HEAD, 1)),
  alert: loop(
    5,
    alarmed(hound(0, PAWS, HOUND_SNARL, 1), 0),
    alarmed(hound(1, PAWS, HOUND_SNARL, 2), 1),
  ),
  charging: loop(4, ...GALLOP.map((legs, step) => hound(step, legs, HOUND_SNARL, 2 + (step % 2)))),
  stunned: loop(6, ...seeingStars(hound(0, PAWS, HOUND_HEAD.reinked('yr', 'ww'), 5), 5, 4)),
  squashed: still(hound(0, PAWS, HOUND_HEAD, 4).resized(26, 7)),
  defeated: still(hound(0, PAWS, HOUND_SNARL, 2).flipped()),
};

const GOBLIN_HEAD = sketch(`
  .....VvvV
  l...VvvVVVu
  ll.llllgggg
  gSllkkggkkg
  .gSgyykgykgg
  ..Ggggggggllg
  ...GgqwqwqGG
  ....GGgggG
`);
const GOBLIN_BODY = sketch(`
  .tnnnnN
  .ntnnnN
  .nnnnnN
  .NNNoNN
  .ntnnnN
  .n.nN.N
  .gg..GG
  .lgg.GGG
`);
export const BONE = sketch(`
  ....ww
  ....wwW
  ...wwWW
  ..wwW
  wwwW
  wwW
  .WW
`);
const ARM_DOWN = sketch('lg lg ll');
const ARM_UP = sketch('ll lg lg lg lg .gg .gg ..gg');
const goblin = (dx: number, dy: number, arm: Picture, x: number, y: number): Picture =>
  figure(18, 22, [GOBLIN_BODY, 5, 14], [GOBLIN_HEAD, 2 + dx, 6 + dy], [arm, x, y]);
const GOBLIN_IDLE = goblin(0, 0, ARM_DOWN, 5, 15);
const ARMED = compose(9, 14, [BONE.mirrored(), 0, 0], [ARM_UP, 3, 6]);

export const GOBLIN = {
  watching: loop(22, GOBLIN_IDLE, goblin(0, 1, ARM_DOWN, 5, 16)),
  windingUp: loop(6, goblin(0, 0, ARMED, 0, 0), goblin(-1, 0, ARMED, 0, 1)),
  throwing: once(
    5,
    goblin(2, 1, sketch('..ggll gggGll'), 11, 14),
    goblin(1, 1, sketch('gg .gll ..ll'), 11, 15),
  ),
  squashed: still(GOBLIN_HEAD.resized(16, 5).outlined()),
  defeated: loop(5, ...tumble(figure(14, 16, [GOBLIN_BODY, 3, 8], [GOBLIN_HEAD, 0, 0]))),
};
