import type { GameView } from '@/components/games/view';
import type { Level } from '@/lib/games/windows/level';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Options } from './Options';
import { Scene } from './Scene';
import { SOUNDS, TITLE_TUNE } from './sounds';
import { Thumbnail } from './Thumbnail';
import { TITLE } from './title';

export const windowsView: GameView<Level, WindowsWorld> = {
  Scene,
  Options,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'Task complete', lost: 'You fell off the desktop.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: () => null,
  stageName: ({ layout }) => layout.level.name,
};
