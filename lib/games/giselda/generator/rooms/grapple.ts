import type { Drawing } from './drawing';

/** The first teaches the item, and the others twist it. */
export const GRAPPLE_ROOMS: readonly Drawing[] = [
  {
    title: 'Chasm',
    sign: 'Face a post, and cast the grapple with {item}.',
    isCrossing: true,
    script: '1 up grapple',
    tiles: `
      ###........###
      #..........$.#
      #...|........#
      ~............~
      ~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~
      ~...1........~
      #........|...#
      #............#
      #.e........e.#
      #............#
      ##..s.......##
      ####......####`,
  },
  {
    title: 'Stepping Stones',
    sign: 'From each stone, look for the next post.',
    isCrossing: true,
    script: '1 up grapple; 2 right grapple; 3 up grapple',
    tiles: `
      ~~~~....|..~~~
      ~~~~.......~~~
      ~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~
      ~~|~~~~~~~~~~~
      ~~..~~~.3.~~~~
      ~|.2~~~..|~~~~
      ~~~~~~~~|~~~~~
      ~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~
      ~.1..........~
      ~..|.....e...~
      ~~..s.......~~
      #~~~......~~~#`,
  },
  {
    title: 'Winch',
    sign: 'You cannot get behind the block. Must it be pushed?',
    script: '1 up grapple; 2 left grapple',
    tiles: `
      ~~~~~~..~~~~~~
      ~~~~~~.....~~~
      ~~P~~~.....~~~
      ~~._~~.2...~~~
      ~~~~~~......~~
      ~~~~~.......~~
      ..1...........
      ..........e...
      ..............
      ...e..........
      .........o....
      #...s........#
      ##..........##
      ####......####`,
  },
  {
    title: 'Boathouse',
    sign: 'The crystal is in line with no shore. Is there another place to stand?',
    script: '1 left grapple; 2 up grapple; 3 right grapple',
    tiles: `
      #i#~~~..~~~~~#
      #~#~~~.....~~~
      |2.~~~1.....~~
      ~3.~~~.|....~~
      ~~~~~~.......~
      ~~~~~~.......~
      ..............
      ..............
      ~............~
      ~..e.......e.~
      ~............~
      ~~..s.......~~
      ~~~........~~~
      #~~~~~..~~~~~#`,
  },
];
