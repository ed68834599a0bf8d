import { SAW, SHUTTER, SWITCH, WHEEL } from '../art/characters/factory';
import { SLICER } from '../art/characters/slicer';
import { party } from '../art/endings/party';
import { factoryScenery } from '../art/scenery/factory';
import { factoryTiles } from '../art/tiles/factory';
import type { WorldArt } from './world-art';

export const FACTORY: WorldArt<'factory'> = {
  tiles: factoryTiles,
  scenery: factoryScenery,
  poses: { saw: SAW, switch: SWITCH, shutter: SHUTTER, slicer: SLICER, wheel: WHEEL },
  ending: () => ({
    art: party().art(),
    headline: 'Shift over!',
    text: 'The Slicer had never tasted a real one. It starts at your place on Monday.',
  }),
};
