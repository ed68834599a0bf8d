import { KING } from '../art/characters/king';
import { feast } from '../art/endings/feast';
import { castleScenery } from '../art/scenery/castle';
import { castleTiles } from '../art/tiles/castle';
import type { WorldArt } from './world-art';

export const CASTLE: WorldArt<'castle'> = {
  tiles: castleTiles,
  scenery: castleScenery,
  poses: {
    king: { ...KING, recovering: KING.waiting, sulking: KING.winded, begging: KING.hungry },
  },
  ending: () => ({
    art: feast().art(),
    headline: 'Delivered!',
    text: 'The Demon King was only ever hungry. He tips handsomely.',
  }),
};
