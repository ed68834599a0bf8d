import type { Drawing } from './drawing';

/** The first teaches the item, and the others twist it. */
export const BOW_ROOMS: readonly Drawing[] = [
  {
    title: 'Butts',
    sign: 'An eye shuts for an arrow. Shoot with {item}.',
    script: '1 up bow; 2 right bow',
    tiles: `
      ~~~~~....~~~~~
      ~@~~~....~~~~~
      ~~~~~.....~~~~
      ~~~~..2...~~@~
      ~~~.......~~~~
      ~1.........~~~
      .......e......
      ..............
      ..e........e..
      ..............
      .....o..o.....
      #..s.........#
      ##..........##
      ####......####`,
  },
  {
    title: 'Looking Glass',
    sign: 'A sword turns a mirror, and a mirror turns an arrow.',
    script: '1 up sword; 1 up bow',
    tiles: `
      ####......####
      #@##..........
      #~##......e...
      #~##..........
      #\\~~~...../~~~
      ####......1...
      ..............
      ..............
      ...e..........
      ..............
      .o..........o.
      ....s.........
      #............#
      ###........###`,
  },
  {
    title: 'Beacon',
    sign: 'The brazier is cold, and the fire is near. What could carry it?',
    script: '1 up bow; 2 right bow',
    tiles: `
      ~~~~~....~~~~~
      ~~*~~....~~~~~
      ~~~~~.....~~~~
      ~~~~..2.^.~~*~
      ~~^.......~~~~
      ~.1........~~~
      ..............
      .........e....
      ..............
      ...e..........
      ..............
      #........s...#
      ##~~......~~##
      ##~~~....~~~##`,
  },
  {
    title: 'Hall of Mirrors',
    sign: 'The arrow must turn twice, and both mirrors face the wrong way.',
    script: '2 right sword; 1 up sword; 1 up bow',
    tiles: `
      ~~~~~....~~~~~
      ~~~~......~~~~
      ~~~\\....2/~~~~
      ~~~1.......~~~
      ~~..........~~
      ~....e.......~
      ..............
      ..............
      .........~..e.
      ~.......#~#..~
      ~.......#@#..~
      ~~.s....###.~~
      ~~~.........~~
      #~~~......~~~#`,
  },
  {
    title: 'Firebreak',
    sign: 'Thorns burn, but the fire is out of reach.',
    isCrossing: true,
    script: '1 up bow; 2 up bow',
    tiles: `
      ####......####
      ###........###
      #########&&###
      #~~~~~~~~..~~#
      #~~~~~~~~^.~~#
      #~.......2..~#
      #~..........~#
      ###&&#########
      #~~..~~~~~~~~#
      #~~^.~~~~~~~~#
      #..1.........#
      #........e...#
      ##.....s....##
      ####......####`,
  },
];
