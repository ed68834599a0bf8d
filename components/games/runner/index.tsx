import type { GameView } from '@/components/stage/game-view';
import { playable } from '@/lib/games/runner/playable';
import type { Level } from '@/lib/games/runner/format/level';
import type { RunnerWorld } from '@/lib/games/runner/world';
import { ENDING } from './art/ending';
import { TITLE } from './art/title';
import { Scene } from './scene/Scene';
import { SOUNDS } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { TITLE_TUNE, tuneFor } from './audio/tunes';

const LAST_WORDS = 'The night watch is still stuck in the floor.';

export const runnerView: GameView<Level, RunnerWorld> = {
  game: playable,
  Scene,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'A clean getaway!', lost: 'The job is off.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: tuneFor,
  interludeText({ grid: { level }, course, levelIndex }) {
    const before = course.levels[levelIndex - 1]?.level.variant ?? level.variant;
    return before === level.variant ? level.name : `${level.name}: ${level.variant} rules now`;
  },
  ending: ({ course }) =>
    course.campaign ? { art: ENDING, headline: 'Retired rich!', text: LAST_WORDS } : null,
};
