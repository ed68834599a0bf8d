import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, VIOLET } from '@/components/stage/ink';
import { blade } from './factory';
import { flame, loop, nudge, PHASES, seeingStars, still } from './frames';
import { PIZZA } from './rider';

const TOQUE = new Picture(20, 11)
  .oval(5, 4, 4, 4, INK.w)
  .oval(10, 3.5, 4, 3.5, INK.w)
  .oval(15, 4, 4, 4, INK.W)
  .box(4, 6, 12, 5, (x) => (x % 4 === 3 ? INK.W : INK.w))
  .outlined();

const FACES = {
  fierce: sketch('ll........ll .lll....lll ..ll....ll . ...llllll'),
  alarmed: sketch('rrr......rrr .rrrr..rrrr ..rrr..rrr . ..r.rr.rr.r'),
  dead: sketch('.a.a....a.a ..a......a .a.a....a.a . ...a.aa.a'),
  glad: sketch('..c......c .c.c....c.c . ..c......c ...cccccc'),
};

function slicer(face: keyof typeof FACES, phase: number, isFlying = false): Picture {
  const body = new Picture(30, 20)
    .ball(15, 10, 15, 10, VIOLET)
    .box(7, 4, 18, 9, INK.k)
    .stamp(FACES[face], 10, 6)
    .outlined();
  const jet = sketch('eaaA eaaA eaAz aAAz .zz').outlined();
  const picture = new Picture(44, 46);
  for (const x of [1, 37]) {
    if (isFlying) picture.stamp(flame(6, 11, phase).flipped().reinked('yor', 'cbB'), x, 22);
    picture.stamp(jet, x, 16);
  }
  return picture.stamp(blade(12, phase), 9, 20).stamp(body, 6, 9).stamp(TOQUE, 11, 0);
}

const whirring = (face: keyof typeof FACES, isFlying: boolean): ReturnType<typeof loop> =>
  loop(2, ...PHASES.map((phase) => slicer(face, phase, isFlying)));
const [hovering, cutting] = [whirring('fierce', true), whirring('alarmed', false)];
const shaking = (picture: Picture): ReturnType<typeof loop> =>
  loop(3, nudge(picture, -2), nudge(picture, 2));
const dead = slicer('dead', 0).reinked('mvVu', 'eaAz');

export const SLICER = {
  waiting: hovering,
  roaring: whirring('alarmed', true),
  rising: hovering,
  tracking: hovering,
  aiming: shaking(slicer('alarmed', 0, true)),
  dropping: cutting,
  embedded: cutting,
  grinding: cutting,
  winded: loop(8, ...seeingStars(dead, 0, 3, 11)),
  wounded: shaking(slicer('dead', 0)),
  recovering: whirring('fierce', false),
  sulking: still(dead),
  begging: loop(12, slicer('glad', 0), slicer('glad', 2)),
  eating: still(compose(44, 46, [slicer('glad', 0), 0, 0], [PIZZA.outlined(), 13, 23])),
};

export const GLAD_SLICER = slicer('glad', 0, true);
