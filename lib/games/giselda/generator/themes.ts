import type { Item } from '../level/items';
import { BOMB_ROOMS } from './rooms/bombs';
import { BOOMERANG_ROOMS } from './rooms/boomerang';
import { BOW_ROOMS } from './rooms/bow';
import type { Drawing } from './rooms/drawing';
import { GRAPPLE_ROOMS } from './rooms/grapple';
import { LANTERN_ROOMS } from './rooms/lantern';

/** An item, and all that a dungeon builds round it. Single characters are an area's symbols. */
export interface Theme {
  readonly item: Item;
  readonly symbol: string;
  readonly rooms: readonly Drawing[];
  /** A door that the item opens, and the switch that it must trip if that is a gate. */
  readonly door: string;
  readonly switch?: string;
  /** The monster that fears it. */
  readonly prey?: string;
  readonly boss: string;
  readonly looks: readonly string[];
  /** Words for the dungeon's name. */
  readonly places: readonly string[];
  readonly about: string;
}

export const THEMES: readonly Theme[] = [
  {
    item: 'bombs',
    symbol: 'q',
    rooms: BOMB_ROOMS,
    door: '%',
    prey: 'R',
    boss: 'X',
    looks: ['quarry', 'cave', 'forge'],
    places: ['Mine', 'Delving', 'Foundry', 'Pit'],
    about: 'Find the bombs, and see what a blast can reach.',
  },
  {
    item: 'bow',
    symbol: 'a',
    rooms: BOW_ROOMS,
    door: 'G',
    switch: '@',
    prey: 'F',
    boss: 'E',
    looks: ['roost', 'ice', 'library'],
    places: ['Eyrie', 'Gallery', 'Tower', 'Lookout'],
    about: 'Find the bow, and see where an arrow can be sent.',
  },
  {
    item: 'grapple',
    symbol: 'j',
    rooms: GRAPPLE_ROOMS,
    door: 'G',
    switch: 'i',
    prey: 'C',
    boss: 'Z',
    looks: ['harbour', 'cistern', 'shore'],
    places: ['Wharf', 'Sluice', 'Cove', 'Well'],
    about: 'Find the grapple, and get to where no path leads.',
  },
  {
    item: 'lantern',
    symbol: 'n',
    rooms: LANTERN_ROOMS,
    door: '&',
    prey: 'W',
    boss: 'D',
    looks: ['crypt', 'hollow', 'marsh'],
    places: ['Barrow', 'Tomb', 'Vigil', 'Undercroft'],
    about: 'Find the lantern, and see what the dark has kept.',
  },
  {
    item: 'boomerang',
    symbol: 'b',
    rooms: BOOMERANG_ROOMS,
    door: 'G',
    switch: 'i',
    boss: 'D',
    looks: ['garden', 'stone', 'forest'],
    places: ['Cloister', 'Manor', 'Folly', 'Moat'],
    about: 'Find the boomerang, and strike what lies over the water.',
  },
];

export const EPITHETS = [
  'Forgotten',
  'Whispering',
  'Broken',
  'Weeping',
  'Crooked',
  'Silent',
  'Gilded',
  'Haunted',
  'Bitter',
  'Lonely',
  'Ancient',
  'Shivering',
  'Restless',
  'Hidden',
  'Ruined',
  'Hungry',
];
