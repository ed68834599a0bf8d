import type { ByState } from '@/lib/engine/chart-names';
import type { Explosion, Shot } from '@/lib/games/invaders/world';
import type { explosionChart } from '@/machines/games/invaders/explosion';
import type { shotChart } from '@/machines/games/invaders/shot';
import { loop, once, sheet, UNSEEN, type Pose } from './stencil';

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
};

/** Two frames of the burst, and then one of its fading. */
function explosion(grid: string): ExplosionPoses {
  const frames = sheet(grid);
  return { bursting: once(5, frames.slice(0, 2)), fading: once(1, frames.slice(2)), gone: UNSEEN };
}

export const EXPLOSIONS: Readonly<Record<Explosion['kind'], ExplosionPoses>> = {
  invader: explosion(`
    ............. ......#...... .+....+....+.
    ......#...... ..#..###..#.. .............
    ...#..o..#... ...#o...o#... ...+.....+...
    ....#ooo#.... ...o.....o... .............
    ..##ooooo##.. ###.......### +...........+
    ....#ooo#.... ...o.....o... .............
    ...#..o..#... ...#o...o#... ...+.....+...
    ......#...... ..#..###..#.. .............
    ............. ......#...... .+....+....+.`),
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
