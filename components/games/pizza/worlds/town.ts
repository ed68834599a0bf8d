import { townScenery } from '../art/scenery/town';
import { townTiles } from '../art/tiles/town';
import type { WorldArt } from './world-art';

export const TOWN: WorldArt<'town'> = { tiles: townTiles, scenery: townScenery, poses: {} };
