import { CAPTAIN } from '../art/characters/captain';
import { BALL, CANNON, CRAB, TIDE } from '../art/characters/harbour';
import { harbourScenery } from '../art/scenery/harbour';
import { harbourTiles } from '../art/tiles/harbour';
import type { WorldArt } from './world-art';

export const HARBOUR: WorldArt<'harbour'> = {
  tiles: harbourTiles,
  scenery: harbourScenery,
  poses: { crab: CRAB, cannon: CANNON, ball: BALL, captain: CAPTAIN, tide: TIDE },
};
