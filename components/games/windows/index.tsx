import type { GameView } from '@/components/stage/game-view';
import { windows } from '@/lib/games/windows';
import type { Level } from '@/lib/games/windows/format/level';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Options } from './input/Options';
import { Scene } from './scene/Scene';
import { PLAY_TUNE, SOUNDS, TITLE_TUNE } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { ENDING, TITLE } from './art/title';

const LAST_WORDS = 'It is now safe to let go of the window.';

export const windowsView: GameView<Level, WindowsWorld> = {
  game: windows,
  Scene,
  Options,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'Task complete', lost: 'You fell off the desktop.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: () => PLAY_TUNE,
  interludeText: ({ layout }) => layout.level.name,
  ending: ({ course }) =>
    course.campaign ? { art: ENDING, headline: 'Fully installed!', text: LAST_WORDS } : null,
};
