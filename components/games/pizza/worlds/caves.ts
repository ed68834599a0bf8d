import { caveScenery } from '../art/scenery/caves';
import { caveTiles } from '../art/tiles/caves';
import type { WorldArt } from './world-art';

export const CAVES: WorldArt<'caves'> = { tiles: caveTiles, scenery: caveScenery, poses: {} };
