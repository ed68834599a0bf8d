import type { GameView } from '@/components/stage/game-view';
import { lazy } from '@/components/stage/lazy';
import type { Tune } from '@/lib/browser/audio/score';
import type { SourceFile } from '@/lib/engine/level';
import { pizza } from '@/lib/games/pizza';
import type { PizzaMap } from '@/lib/games/pizza/format/map';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { ENDING } from './art/ending';
import { TITLE } from './art/title';
import { Scene } from './scene/Scene';
import { SOUNDS } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { TUNES } from './audio/tunes';

const LAST_WORDS = 'The Demon King was only ever hungry. He tips handsomely.';

const recordingOf = lazy(({ text }: SourceFile): Tune => ({ ...TUNES.town, recording: text }));

export const pizzaView: GameView<PizzaMap, PizzaWorld> = {
  game: pizza,
  Scene,
  title: TITLE,
  titleTune: TUNES.title,
  sounds: SOUNDS,
  verdicts: { won: 'Still hot!', lost: 'The pizza has gone cold.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: ({ terrain: { map } }) => (map.own.music ? recordingOf(map.own.music) : TUNES[map.music]),
  interludeText: ({ terrain }) => terrain.map.name,
  ending: ({ terrain }) =>
    terrain.hasKing ? { art: ENDING, headline: 'Delivered!', text: LAST_WORDS } : null,
};
