import type { Art } from '@/components/stage/pixel-art';
import { CANNON_BODY } from './cannon';
import { bar, clouds, disc, haze, place, skyline, stars, type Shape } from './collage';
import { INK } from './ink';
import { phosphor } from './phosphor';
import { WRECKED_HULL } from './ships';
import { mirror, sheet } from './stencil';

const SIZE = { width: 240, height: 96 };
const GROUND = 91;

const [QUARTER = []] = sheet(`
  .........o
  ....o....#
  ..o..#...#
  ...#..+..+
  .o..+.....
  ..#..+...+
  ...+......
  ..........
  o##+.+...o`);
const FIREWORK = mirror([...QUARTER, ...QUARTER.toReversed().slice(1)]);

const firework = (colour: string, x: number, y: number): Shape => [
  ...bar(`${colour}50`, x + 11, y + 22, 1, 14),
  ...place(phosphor(FIREWORK, colour), x, y),
];

/** Dawn, with a wreck down among the towers and the cannon still standing. */
export function paintDawn(wreck: Shape): Art {
  const { width, height } = SIZE;
  const paths = [
    ...bar('#141a48', 0, 0, width, height),
    ...stars({ width, height: 36 }, 30),
    ...[INK.pink, INK.pink, INK.orange, INK.orange, INK.yellow].flatMap((colour, band) =>
      haze(colour, width, GROUND, 92 - band * 10),
    ),
    ...[34, 28, 24].flatMap((radius) => disc(`${INK.yellow}30`, 120, 76, radius)),
    ...disc('#ffeaa0', 120, 76, 21),
    ...clouds('#ff9a9a50', width, 38, 62, 3),
    ...skyline(width, GROUND, 30, '#4a2858', `${INK.yellow}50`),
    ...[0, 1, 2, 3, 4].flatMap((puff) =>
      disc('#2a1c40b0', 186 + puff * puff, 64 - puff * 8, 4 + puff),
    ),
    ...wreck,
    ...skyline(width, GROUND, 14, '#120c2a', `${INK.yellow}b0`),
    ...firework(INK.green, 22, 16),
    ...firework(INK.pink, 62, 4),
    ...firework(INK.yellow, 148, 8),
    ...firework(INK.blue, 208, 2),
    ...bar('#120c2a', 0, GROUND, width, height - GROUND),
    ...bar('#120c2a', 108, GROUND - 14, 24, 14),
    ...place(phosphor(CANNON_BODY, INK.green), 112, GROUND - 12),
    ...bar(INK.green, 0, GROUND, width, 1),
  ];
  return { ...SIZE, paths };
}

export const ENDING = paintDawn(place(phosphor(WRECKED_HULL, INK.red), 162, 62));
