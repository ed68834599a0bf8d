import { gridRows } from '@/components/stage/pixel-art';
import type { Weapon } from '@/lib/games/invaders/format/raid';
import { CANNON, CEILING } from '@/lib/games/invaders/tuning';
import { INK } from '../art/ink';
import { once, sheet, type Pose, type Stencil } from '../art/stencil';

/** A weapon has the colour of the kind that earns it. */
export const WEAPON_COLOURS: Readonly<Record<Weapon, string>> = {
  fan: INK.yellow,
  lance: INK.blue,
  burst: INK.pink,
};

/** What the cannon wears while it holds a weapon. Each is drawn over it, from the same base. */
export const MOUNTS: Readonly<Record<Weapon, Stencil>> = {
  fan: gridRows(`
    o.........o.........o
    #.........#.........#
    ##.................##
    .##...............##.
    .###.............###.
    ..###...........###..
    ...##...........##...
    .....................
    .....................
    .....................`),
  lance: gridRows(`
    ...o... ...o... ..#o#.. ..#.#.. .##.##. .#...#. ##...## #.....# #.....#
    ....... ....... ....... ....... ....... .......`),
  burst: gridRows(`
    ...###... ..#ooo#.. #.#ooo#.# #.#ooo#.# ##.###.## .##...##. .##...##.
    ......... ......... ......... ......... .........`),
};

const LENGTH = CANNON.y - CEILING;
const column = (...pattern: string[]): Stencil =>
  Array.from({ length: LENGTH }, (_, y) => pattern[y % pattern.length] ?? '');

/** By the gun's state: a sight line that tightens, and then the beam, which thins away. */
export const LANCE_POSES: Readonly<Record<'charging' | 'beaming', Pose>> = {
  charging: once(7, [
    column('+.....+', '.......', '.......', '.......'),
    column('.+...+.', '.......', '.......'),
    column('..+.+..', '.......'),
  ]),
  beaming: once(5, [
    column('#ooooo#'),
    column('+#ooo#+'),
    column('..#o#..'),
    column('...#...', '...+...'),
    column('...+...', '.......', '.......'),
  ]),
};

export const [EMPTY_SLOT = []] = sheet(`
  ++.++..++.++
  +..........+
  ............
  +..........+
  +..........+
  +..........+
  +..........+
  ............
  +..........+
  ++.++..++.++`);
