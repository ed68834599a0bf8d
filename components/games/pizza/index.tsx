import type { GameView } from '@/components/games/view';
import type { PizzaMap } from '@/lib/games/pizza/map';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { ENDING } from './art/ending';
import { TITLE } from './art/title';
import { Scene } from './Scene';
import { SOUNDS } from './sounds';
import { Thumbnail } from './Thumbnail';
import { TUNES } from './tunes';

const LAST_WORDS = 'The Demon King was only ever hungry. He tips handsomely.';

export const pizzaView: GameView<PizzaMap, PizzaWorld> = {
  Scene,
  title: TITLE,
  titleTune: TUNES.title,
  sounds: SOUNDS,
  verdicts: { won: 'Still hot!', lost: 'The pizza has gone cold.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: ({ terrain }) => TUNES[terrain.map.music],
  stageName: ({ terrain }) => terrain.map.name,
  ending: ({ terrain }) =>
    terrain.hasKing ? { art: ENDING, headline: 'Delivered!', text: LAST_WORDS } : null,
};
