import type { Ending, GameView } from '@/components/stage/game-view';
import type { Tune } from '@/lib/browser/audio/score';
import { playable } from '@/lib/games/windows/playable';
import { framedView, type Level } from '@/lib/games/windows/format/level';
import { SUB } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Options } from './input/Options';
import { Scene } from './scene/Scene';
import { CRATE_TUNE, PLAY_TUNE, POP_UP_TUNE, SOUNDS, TITLE_TUNE } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { ENDING, ESCAPE, TITLE } from './art/title';

function tuneFor({ elements }: Level): Tune {
  if (elements.some(({ kind }) => kind === 'popUp')) return POP_UP_TUNE;
  return elements.some(({ kind }) => kind === 'crate') ? CRATE_TUNE : PLAY_TUNE;
}

/** The story ends when the player leaves the window for good, by an exit that is out on the desk. */
function endingOf({ course, layout: { level, exit } }: WindowsWorld): Ending | null {
  const view = framedView(level);
  if (view && exit.pinned && exit.y > view.bottom * SUB) {
    return { art: ESCAPE, headline: 'Shut down', text: 'It is now safe to let go of the window.' };
  }
  const text = `${course.levels.length} levels, in one run.`;
  return course.campaign ? { art: ENDING, headline: 'Fully installed!', text } : null;
}

export const windowsView: GameView<Level, WindowsWorld> = {
  game: playable,
  Scene,
  Options,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'Task complete', lost: 'You fell off the desktop.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: ({ layout: { level } }) => tuneFor(level),
  hint: ({ layout, course }) => (course.campaign ? '' : layout.level.hint),
  interludeText: ({ layout }) => layout.level.name,
  ending: endingOf,
};
