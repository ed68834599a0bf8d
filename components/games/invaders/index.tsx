import { Suspense } from 'react';
import type { GameView } from '@/components/stage/game-view';
import { playable } from '@/lib/games/invaders/playable';
import type { Level } from '@/lib/games/invaders/format/level';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { ENDING } from './art/ending';
import { TITLE } from './art/title';
import { linesOf } from './raid/earnings';
import { loadedRaidView, loadRaidView } from './raid-view';
import { Scene } from './scene/Scene';
import { SOUNDS } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { TITLE_TUNE } from './audio/tunes';

const LAST_WORDS = 'The mothership is down, and the city sees another morning.';

export const invadersView: GameView<Level, InvadersWorld> = {
  game: playable,
  Scene,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'The sky is clear!', lost: 'The city has fallen.' },
  prepare: loadRaidView,
  thumbnail: (course) => (
    <Suspense>
      <Thumbnail course={course} />
    </Suspense>
  ),
  // Only a raid has a tune. Elsewhere the horde's steps are the music.
  tune: ({ raid }) => (raid && loadedRaidView()?.tuneOf(raid)) ?? null,
  interludeText: ({ level, wave }) => (level.endless ? `Wave ${wave}` : level.name),
  summary({ raid, hits, shotsFired }) {
    if (!raid) return [];
    const lines = linesOf(raid.earned)
      .filter(({ points }) => points > 0)
      .map(({ label, points }) => `${label} +${points.toLocaleString('en')}`);
    return [...lines, `${hits} of ${shotsFired} shots hit`];
  },
  ending({ level }) {
    if (level.waves.at(-1)?.event === 'serpent') return loadedRaidView()?.ENDING ?? null;
    return level.mothership > 0
      ? { art: ENDING, headline: 'The invasion is over!', text: LAST_WORDS }
      : null;
  },
};
