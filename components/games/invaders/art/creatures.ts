import type { ByState } from '@/lib/engine/chart-names';
import type { Breed } from '@/lib/games/invaders/format/level';
import type { InvaderCharts } from '@/lib/games/invaders/world';
import { dottedOutline, loop, mapPixels, sheet, UNSEEN, type Pose } from './stencil';

const GRUNT = sheet(`
  .###....###. ............
  .#.#....#.#. .###....###.
  ############ .#.######.#.
  ############ ############
  #.o.o..o.o.# ############
  #..........# #.o.o..o.o.#
  .##########. .##########.
  ###......### ..###..###..`);

const SOLDIER = sheet(`
  #.........# .#.......#.
  ##.#####.## ##.#####.##
  .###...###. .###...###.
  ..##.o.##.. ..##.o.##..
  ..##...##.. ..##...##..
  ..#######.. ..#######..
  .##..#..##. ..#.###.#..
  ##...#...## ..#.....#..`);

const SCOUT = sheet(`
  ######## ..####..
  ...##... ...##...
  .######. .######.
  ######## ########
  #.oo...# #...oo.#
  ######## ########
  .######. .######.
  ..+..+.. ...++...`);

const SHELLED = sheet(`
  =...=oo=...= =...=oo=...=
  ==.======.== ==.======.==
  ============ ============
  ==........== ==........==
  ==.##..##.== ==.##..##.==
  =====..===== =====..=====
  .====..====. .====..====.
  .##......##. ...##..##...`);

const CRACKED = sheet(`
  ............ ............
  =...####.... =...####....
  ==.######..= ==.######..=
  =.##.##.##.= =.##.##.##.=
  ..##.##.##== ..##.##.##==
  ..########.. ..########..
  ...#.##.#... ...#.##.#...
  .##......##. ...##..##...`);

const DIVER = sheet(`
  #.........# ...........
  ##..#.#..## ....#.#....
  ###.###.### ..#.###.#..
  ########### .#########.
  .###.#.###. ####.#.####
  ...#####... ##.#####.##
  ....###.... #...###...#
  .....o..... .....o.....`);

const SWOOPING = sheet(`
  .#...+...#. .#..+.+..#.
  .##..+..##. .##.....##.
  .###.#.###. .###.#.###.
  ..#######.. ..#######..
  ..##o#o##.. ..##o#o##..
  ...#####... ...#####...
  ....###.... ....###....
  .....o..... .....o.....`);

const PHANTOM = sheet(`
  .#..#...#. .#...#..#.
  .########. .########.
  ########## ##########
  #...##...# #...##...#
  #.o.##.o.# #.o.##.o.#
  ####..#### ####..####
  ..######.. ..######..
  ..#.##.#.. ...#..#...`);

const ALERT = DIVER.map((frame) =>
  mapPixels(frame, (pixel, _, y) => (pixel === '#' && y > 2 ? 'o' : pixel)),
);
const FADING = PHANTOM.map((frame) =>
  mapPixels(frame, (pixel, _, y) => (pixel !== '.' && y % 2 === 0 ? '+' : pixel)),
);

/** A hidden invader has yet to appear, and a dead one has left an explosion in its place. */
const NOT_DRAWN = { hidden: UNSEEN, dead: UNSEEN };

/** By breed and state. In the formation, frames advance with steps instead of ticks. */
type Poses<Name extends Breed['name']> = ByState<InvaderCharts[Name], Pose>;

export const CREATURES: Readonly<Record<Breed['name'], Poses<Breed['name']>>> = {
  grunt: { ...NOT_DRAWN, marching: loop(1, GRUNT) },
  soldier: { ...NOT_DRAWN, marching: loop(1, SOLDIER) },
  scout: { ...NOT_DRAWN, marching: loop(1, SCOUT) },
  armoured: { ...NOT_DRAWN, shelled: loop(1, SHELLED), cracked: loop(1, CRACKED) },
  phantom: {
    ...NOT_DRAWN,
    marching: loop(1, PHANTOM),
    fading: loop(1, FADING),
    faded: loop(1, PHANTOM.map(dottedOutline)),
  },
  diver: {
    ...NOT_DRAWN,
    marching: loop(1, DIVER),
    shuddering: loop(1, ALERT),
    diving: loop(6, SWOOPING),
    returning: loop(10, DIVER),
  },
} satisfies { [Name in Breed['name']]: Poses<Name> };
