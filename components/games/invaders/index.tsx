import type { GameView } from '@/components/stage/game-view';
import { invaders } from '@/lib/games/invaders';
import type { Level } from '@/lib/games/invaders/format/level';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { ENDING } from './art/ending';
import { TITLE } from './art/title';
import { Scene } from './scene/Scene';
import { SOUNDS } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { TITLE_TUNE } from './audio/tunes';

const LAST_WORDS = 'The mothership is down, and the city sees another morning.';

export const invadersView: GameView<Level, InvadersWorld> = {
  game: invaders,
  Scene,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'The sky is clear!', lost: 'The city has fallen.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  // There is no tune, because the horde's steps are the music.
  tune: () => null,
  interludeText: ({ level, wave }) => (level.endless ? `Wave ${wave}` : level.name),
  ending: ({ level }) =>
    level.mothership > 0
      ? { art: ENDING, headline: 'The invasion is over!', text: LAST_WORDS }
      : null,
};
