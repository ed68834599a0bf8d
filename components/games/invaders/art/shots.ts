import type { ByState } from '@/lib/engine/chart-names';
import { BLAST } from '@/lib/games/invaders/raid-tuning';
import type { Explosion, Shot } from '@/lib/games/invaders/world';
import type { explosionChart } from '@/machines/games/invaders/explosion';
import type { shotChart } from '@/machines/games/invaders/shot';
import { INK } from './ink';
import { dissolve, loop, mapPixels, once, sheet, UNSEEN, type Pose, type Stencil } from './stencil';

type ShotPoses = ByState<typeof shotChart, Pose>;
type ExplosionPoses = ByState<typeof explosionChart, Pose>;

const flying = (grid: string): ShotPoses => ({ flying: loop(5, sheet(grid)), spent: UNSEEN });

export const SHOTS: Readonly<Record<Shot['kind'], ShotPoses>> = {
  shot: flying(`
    o
    o
    o
    o`),
  aimed: flying(`
    #.# .#.
    .#. #.#
    #.# .#.
    .#. .#.
    ooo ooo
    ooo ooo
    .o. .o.`),
  plunger: flying(`
    ### .#. .#. .#.
    .#. ### .#. ###
    .#. .#. ### .#.
    .#. .#. .#. .#.
    .o. .o. .o. .o.
    o.o o.o o.o o.o
    .o. .o. .o. .o.`),
  zigzag: flying(`
    ..# #..
    .## ##.
    ##. .##
    ooo ooo
    .oo oo.
    oo. .oo
    o.. ..o`),
  bolt: flying(`
    .o. .o.
    #o# #o#
    #o# #o#
    .#. +#+
    .#. .+.
    .+. .+.`),
  fan: flying(`
    ..o.. ..o..
    .#o#. .ooo.
    ##.## ##.##
    #.+.# #...#
    ..+.. +...+`),
  shell: flying(`
    .###. .#o#.
    #ooo# #ooo#
    #ooo# ooooo
    #ooo# #ooo#
    .###. .#o#.`),
  spark: flying(`
    ..#.. #...#
    .###. .###.
    ##o## .#o#.
    .###. .###.
    ..#.. #...#`),
};

/** What a raid has takes no colour from the arcade's bands. */
export const OWN_COLOURS: Readonly<Partial<Record<Shot['kind'] | Explosion['kind'], string>>> = {
  bolt: INK.green,
  fan: INK.yellow,
  shell: INK.pink,
  spark: INK.red,
  blast: INK.pink,
};

export const FIREBALL_SIZE = 21;

/** A ring with rounded corners, `thick` pixels wide, in the square of a shell's blast. */
function ring(radius: number, thick: number, pixel: string): Stencil {
  const middle = (BLAST.size - 1) / 2;
  return mapPixels(Array<string>(BLAST.size).fill('.'.repeat(BLAST.size)), (_, x, y) => {
    const depth = radius - Math.cbrt(Math.abs(x - middle) ** 3 + Math.abs(y - middle) ** 3);
    if (depth < 0 || depth > thick) return '.';
    return depth < 1.5 || (x + y) % 2 === 0 ? pixel : '.';
  });
}

/** A ball of fire with eight spikes, hollow but for its outer `thick` pixels. */
function fireball(radius: number, thick: number): Stencil {
  const middle = FIREBALL_SIZE >> 1;
  return mapPixels(Array<string>(FIREBALL_SIZE).fill('.'.repeat(FIREBALL_SIZE)), (_, x, y) => {
    const [dx, dy] = [x - middle, y - middle];
    const edge = radius * (0.85 + 0.2 * Math.cos(8 * Math.atan2(dy, dx)));
    const depth = edge - Math.hypot(dx, dy);
    if (depth < 0 || depth > thick) return '.';
    return depth > 2 ? 'o' : '#';
  });
}

/** Two frames of the burst, and then one of its fading. */
function explosion(grid: string): ExplosionPoses {
  const frames = sheet(grid);
  return { bursting: once(5, frames.slice(0, 2)), fading: once(1, frames.slice(2)), gone: UNSEEN };
}

export const EXPLOSIONS: Readonly<Record<Explosion['kind'], ExplosionPoses>> = {
  blast: {
    bursting: once(3, [ring(10, 10, 'o'), ring(16, 9, '#'), ring(20, 5, '#')]),
    fading: once(1, [ring(20, 2, '+')]),
    gone: UNSEEN,
  },
  invader: {
    bursting: once(2, [
      fireball(3, 9),
      fireball(5, 9),
      fireball(7, 5),
      fireball(8, 3),
      fireball(9, 2),
    ]),
    fading: once(
      3,
      [0.3, 0.65].map((share) => dissolve(fireball(10, 1.5), share)),
    ),
    gone: UNSEEN,
  },
  shot: explosion(`
    ..... #.#.# +...+
    ..o.. ..... .....
    .ooo. #.o.# .....
    ..o.. ..... .....
    ..... #.#.# +...+`),
  bomb: explosion(`
    ....... ....... ...+...
    ....... ...#... +.....+
    ....... #.....# .......
    ...#... .#.o.#. .......
    .#.o.#. ....... .......
    ..ooo.. ..#.#.. .......
    .#ooo#. #.###.# .+.+.+.`),
};
