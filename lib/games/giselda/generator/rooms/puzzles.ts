/** Puzzles that take no item. */

import type { Drawing } from './drawing';

export const PUZZLES: readonly Drawing[] = [
  {
    title: 'Shrine',
    sign: 'The plate wants a weight. A wedged block goes home when you leave.',
    script: 'push left up up left up up up',
    tiles: `
      ##..........##
      #............#
      ....#####.....
      ....#._.#..e..
      ....#...#.....
      ....##.##.....
      ..............
      ........o.....
      .e....o.P.....
      ..............
      ..............
      ...s..........
      #............#
      ##..........##`,
  },
  {
    title: 'Jetty',
    sign: 'The straight way is wet. Which way is left?',
    script: 'push right right up up up left',
    tiles: `
      ~~~~......~~~~
      ~~...e......~~
      ~............~
      ~...~~~~.....~
      ~...~~~~~~...~
      ....~~~_......
      ....~~~~.~....
      ....~~~~.~....
      ......P.......
      ~............~
      ~.e..........~
      ~~......s...~~
      ~~~~......~~~~
      #~~~~~..~~~~~#`,
  },
  {
    title: 'Stopper',
    sign: 'The block is in the way of the crystal. If it wedges, leave and come back.',
    script: 'push up up left left; 1 up sword',
    tiles: `
      #............#
      ..............
      ...#######....
      ...###i###....
      ...###1###....
      ...#_.........
      ...###.###....
      ...###P###....
      ..............
      ..............
      ..e........e..
      ....s.........
      #............#
      ###........###`,
  },
  {
    title: 'Turnstile',
    sign: 'A blow on an orb, with {attack}, raises some pegs and lowers others.',
    isCrossing: true,
    script: '1 left sword; 2 right sword',
    tiles: `
      ####......####
      ###........###
      ##..........##
      ##--##########
      #............#
      #..~~~~....2x#
      #..~~~~......#
      #########++###
      #............#
      #x1......e...#
      #............#
      ##..s.......##
      ###........###
      #####....#####`,
  },
  {
    title: 'Switchback',
    sign: 'The block must go away from the plate before it can go to it.',
    script: 'push down right right up up up up up left',
    tiles: `
      ###........###
      #............#
      .....####..e..
      .....##_......
      .....###.~....
      .......~.~....
      .......~.~....
      .....~P~.~....
      ..............
      ..............
      ..e...........
      ....s.........
      #............#
      ###........###`,
  },
  {
    title: 'Three Niches',
    sign: 'Three crystals want a blow from the sword. One is well hidden.',
    script: '1 left sword; 2 up sword; 3 right sword',
    tiles: `
      ###..#...#####
      #i#..#...#####
      #2#......###.#
      #.####...#.3i#
      #......e.#.###
      ####.......###
      ..............
      ..............
      ~~~~......e...
      ~i1...........
      ~~~~..........
      #~~.....s....#
      ##..........##
      ####......####`,
  },
];
