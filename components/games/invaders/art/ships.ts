import { noise } from '@/components/stage/ink';
import { gridRows } from '@/components/stage/pixel-art';
import type { ByState } from '@/lib/engine/chart-names';
import { GROUND, MOTHERSHIP } from '@/lib/games/invaders/tuning';
import type { mothershipChart } from '@/machines/games/invaders/mothership';
import type { saucerChart } from '@/machines/games/invaders/saucer';
import {
  dissolve,
  loop,
  mapPixels,
  mirror,
  once,
  sheet,
  UNSEEN,
  type Pose,
  type Stencil,
} from './stencil';

/** It faces right. */
const SAUCER = sheet(`
  ..###........... ..###...........
  ...####..oooo... ...####..oooo...
  .+.#####oo..oo.. +..#####oo..oo..
  +o############## .+##############
  .+.##.##.##.###. +..###.##.##.##.
  ...##########... ...##########...
  ..###........... ..###...........`);

const breakUp = (stencil: Stencil, steps: number): Stencil[] =>
  Array.from({ length: steps }, (_, step) => dissolve(stencil, step / steps));

export const SAUCER_POSES: ByState<typeof saucerChart, Pose> = {
  away: UNSEEN,
  flying: loop(10, SAUCER),
  dying: once(6, breakUp(SAUCER[0] ?? [], 4)),
};

/**
 * `e` is an eye, `g` the gun, `1` and `2` are running lights, and `p` is armour that is lost when
 * enraged.
 */
const HULL = mirror(
  gridRows(`
  ......p............ppp
  ......pp........pppppp
  .......ppp....pppp####
  ........pppp.ppp######
  .........#############
  ......####.....#######
  ...#######.eee...#####
  .p#########.eeee..####
  ppp#########......####
  pp####################
  pp#11#22#11#22#11#22##
  pp####################
  p..++++++++++++++##...
  p..###..###..##.###.gg
  p..##...##...#..###ggg
  ...##...#.......##.ggg
  ....#...........##..gg
  .................#....`),
);

function hull(parts: Readonly<Record<string, string>>, enraged: boolean): Stencil {
  return mapPixels(HULL, (pixel, x, y) => {
    if (pixel === 'p') return enraged ? (noise(x, y) < 0.45 ? '.' : '#') : '=';
    if (pixel === '#' && enraged && noise(x >> 1, y) < 0.1) return '+';
    return parts[pixel] ?? pixel;
  });
}

function mothershipPoses(enraged: boolean): ByState<typeof mothershipChart, Pose> {
  const look = (e: string, g: string, first: string, second: string): Stencil =>
    hull({ e, g, 1: first, 2: second }, enraged);
  const firing = look('o', 'o', 'o', 'o');
  return {
    cruising: loop(20, [look('o', '+', 'o', '.'), look('o', '+', '.', 'o')]),
    hunting: loop(10, [look('o', '#', 'o', '.'), look('o', '#', '.', 'o')]),
    aiming: once(16, [look('o', '#', '.', '.'), look('o', 'o', '.', 'o'), firing]),
    beaming: loop(1, [firing]),
    cooling: once(24, [
      look('+', '#', '.', '.'),
      look('.', '+', '.', '.'),
      look('.', '.', '.', '.'),
    ]),
    burning: once(22, breakUp(firing, 16).slice(0, 7)),
    dead: UNSEEN,
  };
}

export const MOTHERSHIP_POSES = { calm: mothershipPoses(false), enraged: mothershipPoses(true) };

const COLD_HULL = hull({ e: '.', g: '+', 1: '.', 2: '+' }, true);

/** Nose down, as it lies where it fell. */
export const WRECKED_HULL = mapPixels(
  [...HULL, ...HULL.slice(0, 8)],
  (_, x, y) => COLD_HULL[y - Math.floor(x / 6)]?.[x] ?? '.',
);

/** A bowl under the hull, with a glint that runs round it. */
export const SHIELD = loop(
  8,
  [0, 1, 2, 3].map((glint) =>
    mapPixels(Array<string>(14).fill('.'.repeat(56)), (_, x, y) => {
      const onRim = Math.abs(Math.hypot((x - 27.5) / 27, y / 13) - 0.97) < 0.05;
      return onRim ? ((x >> 1) % 4 === glint ? 'o' : '#') : '.';
    }),
  ),
);

const BEAM_LENGTH = GROUND - MOTHERSHIP.y - MOTHERSHIP.height;

/** Three frames in which a pattern of rows runs down the beam. */
function beam(pattern: readonly string[]): Stencil[] {
  return [3, 2, 1].map((third) =>
    Array.from(
      { length: BEAM_LENGTH },
      (_, y) => pattern[(y + (third * pattern.length) / 3) % pattern.length] ?? '',
    ),
  );
}

/** By the mothership's state. The guide marks both edges of what the beam will burn. */
export const BEAM_POSES: ByState<typeof mothershipChart, Pose> = {
  aiming: loop(7, beam(['#....#', '#....#', '+....+', '......', '......', '......'])),
  beaming: loop(4, beam(['#oooo#', '#oooo#', '#oooo#', '#oooo#', '##oo##', '##oo##'])),
};
