import type { Drawing } from './drawing';

/** The first teaches the item, and the others twist it. */
export const BOOMERANG_ROOMS: readonly Drawing[] = [
  {
    title: 'Mere',
    sign: 'The boomerang crosses water. Throw it with {item}.',
    script: '1 left boomerang; 2 right boomerang',
    tiles: `
      #~~~~....~~~~#
      ~~~~~....~~~~~
      ~~i~~1...~~~~~
      ~~~~~...2~~i~~
      ~~~~~....~~~~~
      ~~~~......~~~~
      ..............
      ..e........e..
      ..............
      ....o....o....
      ..............
      #..s.........#
      ##..........##
      ####......####`,
  },
  {
    title: 'Far Orb',
    sign: 'One orb, and two fences. From where else can it be reached?',
    isCrossing: true,
    script: '1 up boomerang; 2 left boomerang',
    tiles: `
      ####......####
      ####........##
      ########--####
      #~~~~~......##
      #~~~~~......##
      #~~x~~2.....##
      #~~~~~......##
      #~~~~~###++###
      #..1.........#
      #............#
      #.........e..#
      ##..s.......##
      ###........###
      #####....#####`,
  },
  {
    title: 'Weigh House',
    sign: 'The plate wants a weight, and the crystal a long throw.',
    script: 'push up up right; 1 left boomerang',
    tiles: `
      ~~~~~~..~~~~~#
      ~~~~~.......~~
      ~i~~1........~
      ~~~~~....o...~
      ~~~~~..~.._..~
      ~~~....~.....~
      .........P....
      ..............
      ..............
      ~..e.........~
      ~.........e..~
      ~~..s.......~~
      ~~~........~~~
      #~~~~~..~~~~~#`,
  },
];
