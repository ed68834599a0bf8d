/** What a raid can be about. */

import type { Reform, Weapon } from '../format/raid';
import type { Motif } from './formations';

export interface Idea {
  /** The lowest difficulty that has it. */
  readonly from: number;
  readonly motif: Motif;
  /** The raider that it is mostly made of. Without one, any will do. */
  readonly lead?: 'M' | 'W' | 'B';
  readonly weapon: Weapon;
  readonly reform?: Reform;
  /** The last word of a name. */
  readonly nouns: readonly string[];
  /** The first half of `about` where it is the main idea, and the second where it is the twist. */
  readonly opening: string;
  readonly twist: string;
  readonly hint: string;
}

export const IDEAS: readonly Idea[] = [
  {
    from: 1,
    motif: 'ranks',
    lead: 'M',
    weapon: 'fan',
    nouns: ['Parade', 'Phalanx', 'Chorus', 'Front', 'Tide'],
    opening: 'They fly three abreast',
    twist: 'line up in ranks',
    hint: 'THREE MOTHS EARN THE FAN. PRESS {weapon}',
  },
  {
    from: 1,
    motif: 'files',
    lead: 'W',
    weapon: 'lance',
    nouns: ['Columns', 'Pikes', 'Convoy', 'Spires', 'Rain'],
    opening: 'They queue one behind another',
    twist: 'fall into single file',
    hint: 'THREE WASPS EARN THE LANCE. PRESS {weapon}',
  },
  {
    from: 1,
    motif: 'blocks',
    lead: 'B',
    weapon: 'burst',
    nouns: ['Hive', 'Cluster', 'Huddle', 'Nest', 'Cargo'],
    opening: 'They huddle in tight blocks',
    twist: 'pack together',
    hint: 'BEETLES EARN THE BURST. MIND THE SHRAPNEL',
  },
  {
    from: 1,
    motif: 'knots',
    weapon: 'fan',
    nouns: ['Tangle', 'Braid', 'Knot', 'Riddle', 'Weave'],
    opening: 'Their sets are wound together',
    twist: 'mix their kinds',
    hint: 'THREE OF A KIND RAISE THE CHAIN. A MISS LOWERS IT',
  },
  {
    from: 2,
    motif: 'lattices',
    lead: 'B',
    weapon: 'burst',
    reform: 'close',
    nouns: ['Net', 'Vice', 'Lattice', 'Snare', 'Pincer'],
    opening: 'They come scattered and close ranks',
    twist: 'scatter and close ranks',
    hint: 'SAVE THE BURST UNTIL THEY CLOSE RANKS',
  },
  {
    from: 3,
    motif: 'shields',
    lead: 'W',
    weapon: 'lance',
    nouns: ['Bulwark', 'Bastion', 'Rampart', 'Guard', 'Aegis'],
    opening: 'They shelter behind wardens',
    twist: 'bring up shields',
    hint: 'WASPS EARN THE LANCE, WHICH PIERCES SHIELDS',
  },
  {
    from: 3,
    motif: 'knots',
    weapon: 'lance',
    reform: 'swap',
    nouns: ['Waltz', 'Shuffle', 'Mirror', 'Reel', 'Crossing'],
    opening: 'Their wings keep changing sides',
    twist: 'start changing sides',
    hint: 'HOLD YOUR FIRE WHILE THEY CHANGE SIDES',
  },
  {
    from: 4,
    motif: 'masks',
    weapon: 'fan',
    nouns: ['Masks', 'Carnival', 'Charade', 'Mirage', 'Pageant'],
    opening: 'Mimics hide in their sets',
    twist: 'send in mimics',
    hint: 'A MIMIC COUNTS AS WHAT IT LOOKS LIKE',
  },
  {
    from: 4,
    motif: 'ranks',
    lead: 'M',
    weapon: 'fan',
    reform: 'roll',
    nouns: ['Wheel', 'Breakers', 'Carousel', 'Mill', 'Relay'],
    opening: 'Their front rank keeps falling back',
    twist: 'rotate their ranks',
    hint: 'FINISH A SET BEFORE ITS ROW FLIES TO THE TOP',
  },
];
