import { avalanche, CANNONS, FLAMES, GOBLINS, HOUNDS, ICICLES, SHUTTERS } from './pieces/dangers';
import { BATS, BELLS, DASHES, SAWS, SPRINGS, WALL_JUMPS } from './pieces/flights';
import { BELTS, CRUMBLING, ICE, LIFTS, ROOFTOPS } from './pieces/jumps';
import type { Idea, Piece } from './pieces/piece';
import { TILES } from './tiles';

/** A tileset, and what belongs in it. */
export interface Setting {
  readonly tileset: string;
  /** Words for the level's name. */
  readonly places: readonly string[];
  readonly pool: 'water' | 'lava';
  /** What buildings are made of, and topped with. */
  readonly walls: string;
  readonly tops: string;
  readonly isUnderground?: boolean;
  readonly ideas: readonly Idea[];
  /** The last piece of all but the easiest maps. */
  readonly finale?: Piece;
}

const { ground, masonry, block, roof } = TILES;

export const SETTINGS: readonly Setting[] = [
  {
    tileset: 'town',
    places: ['Canal', 'Market', 'Old Town', 'Twilight', 'Mill Lane', 'Lamplit'],
    pool: 'water',
    walls: masonry,
    tops: roof,
    ideas: [ROOFTOPS, HOUNDS, LIFTS, SPRINGS, WALL_JUMPS, BELLS],
  },
  {
    tileset: 'caves',
    places: ['Deep', 'Echo', 'Glow-worm', 'Basalt', 'Hollow', 'Sulphur'],
    pool: 'lava',
    walls: ground,
    tops: ground,
    isUnderground: true,
    ideas: [CRUMBLING, BATS, SPRINGS, LIFTS, DASHES],
  },
  {
    tileset: 'castle',
    places: ['Dungeon', 'Midnight', 'Brimstone', 'Royal', 'Moat', 'Gargoyle'],
    pool: 'lava',
    walls: masonry,
    tops: masonry,
    ideas: [FLAMES, GOBLINS, CRUMBLING, BATS, LIFTS, WALL_JUMPS],
  },
  {
    tileset: 'harbour',
    places: ['Dockside', 'Low Tide', 'Salty', 'Pier', 'Foghorn', 'Smuggler'],
    pool: 'water',
    walls: masonry,
    tops: block,
    ideas: [DASHES, WALL_JUMPS, CANNONS, LIFTS, ROOFTOPS],
  },
  {
    tileset: 'summit',
    places: ['Alpine', 'Frosty', 'North Face', 'Glacier', 'Snowline', 'Polar'],
    pool: 'water',
    walls: ground,
    tops: ground,
    ideas: [BELLS, ICE, ICICLES, DASHES, WALL_JUMPS, CRUMBLING],
    finale: avalanche,
  },
  {
    tileset: 'factory',
    places: ['Night Shift', 'Cannery', 'Piston', 'Overtime', 'Boiler', 'Tin'],
    pool: 'lava',
    walls: masonry,
    tops: block,
    ideas: [BELTS, SAWS, SHUTTERS, FLAMES, DASHES],
  },
];
