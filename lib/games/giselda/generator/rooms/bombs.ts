import type { Drawing } from './drawing';

/** The first teaches the item, and the others twist it. */
export const BOMB_ROOMS: readonly Drawing[] = [
  {
    title: 'Rockfall',
    sign: 'Set a bomb down with {item}, and stand well back.',
    isCrossing: true,
    script: '1 up bombs 2; 3 up bombs 4',
    tiles: `
      ####......####
      ##.......$..##
      ##..........##
      #########%%###
      ###......3...#
      #............#
      #.......4...##
      ##%%##########
      #..1.........#
      #.........e..#
      #....2.......#
      ##.......s..##
      ###........###
      #####....#####`,
  },
  {
    title: 'Sealed Cell',
    sign: 'No door leads to the crystals. Does a blast need one?',
    script: '1 left bombs 2; 3 right bombs 4',
    tiles: `
      ##..........##
      #~~..........#
      ~~(1..2.......
      ~~~.......e...
      ..............
      .....o..o.....
      ..............
      ..............
      ..e...........
      ..........~~~~
      .......4..3(~~
      ...s.......~~~
      #...........~#
      ##..........##`,
  },
  {
    title: 'Slow Match',
    sign: 'The orb must be struck while you are far from it.',
    isCrossing: true,
    script: '1 left sword; 1 left bombs 2',
    tiles: `
      ####......####
      ###........###
      ###........###
      #######--#####
      #######..#####
      ####...2..####
      ####......####
      ######++######
      ###..........#
      ###.x1.......#
      #..........e.#
      #............#
      ##.......s..##
      #####....#####`,
  },
  {
    title: 'Powder Room',
    sign: 'The block cannot pass the rubble. What can?',
    script: '1 up bombs 2; push left up up up up',
    tiles: `
      ##..........##
      #............#
      ....#####.....
      ....#._.#..e..
      ....#...#.....
      ....#%%%#.....
      ......1.......
      .......P......
      ..............
      ......2.......
      ..e...........
      ....s.........
      #............#
      ##..........##`,
  },
];
