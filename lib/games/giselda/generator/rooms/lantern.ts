import type { Drawing } from './drawing';

/** The first teaches the item, and the others twist it. */
export const LANTERN_ROOMS: readonly Drawing[] = [
  {
    title: 'Cold Hearths',
    sign: 'Light a brazier with {item}. There are three.',
    isDark: true,
    script: '1 left lantern; 2 up lantern; 3 right lantern',
    tiles: `
      ###........###
      #............#
      #...*........#
      ....2....e....
      ..............
      ......~~..3*..
      .....~~~~.....
      .....~~~~.....
      ......~~......
      ..*1......e...
      ..............
      #.......s....#
      #............#
      ###........###`,
  },
  {
    title: 'Drowned Path',
    sign: 'By lantern light, not all of this is water.',
    isCrossing: true,
    tiles: `
      ~~~~......~~~~
      ~~~~o....o~~~~
      ~~~~~~~::~~~~~
      ~~~~~~~::::::~
      ~.$.~~~~~~~::~
      ~...~~~~~~~::~
      ~~::~~:::::::~
      ~~::::::~~~~~~
      ~~::~~~~~~~~~~
      ~~::~~~~~::~~~
      ~...........~~
      ~........e..~~
      ~~..s.......~~
      #~~~......~~~#`,
  },
  {
    title: 'Thicket',
    sign: 'Thorns burn. So does what they hide.',
    script: '1 up lantern; 2 up lantern; 3 right lantern; 4 right lantern',
    tiles: `
      #####....#####
      #.*.#....#####
      #.2.#....#...#
      #...#...3&.4*#
      #&&&#....&...#
      ..1......#####
      ..............
      ..............
      ...e......e...
      ..............
      .o..........o.
      ....s.........
      #............#
      ###........###`,
  },
  {
    title: 'Marsh Lights',
    sign: 'The braziers stand on islands. Is it all water between?',
    script: '1 left lantern; 2 right lantern',
    tiles: `
      ~~~~~~..~~~~~~
      ~*1.~~..~~~~~~
      ~...~~..~~.2*~
      ~~::~~..~~...~
      ~~::::..~~::~~
      ~~~~~~..~~::~~
      ..............
      ..............
      ~............~
      ~..e......e..~
      ~~..........~~
      ~~..s.......~~
      ~~~~......~~~~
      #~~~~~..~~~~~#`,
  },
];
