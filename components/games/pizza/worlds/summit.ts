import { OWL } from '../art/characters/owl';
import { AVALANCHE, BELL, DRIFT, ICICLE, SHARD } from '../art/characters/summit';
import { summitScenery } from '../art/scenery/summit';
import { summitTiles } from '../art/tiles/summit';
import type { WorldArt } from './world-art';

export const SUMMIT: WorldArt<'summit'> = {
  tiles: summitTiles,
  scenery: summitScenery,
  poses: { bell: BELL, icicle: ICICLE, drift: DRIFT, avalanche: AVALANCHE, owl: OWL, shard: SHARD },
};
