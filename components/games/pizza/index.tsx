import { Suspense } from 'react';
import type { GameView } from '@/components/stage/game-view';
import { lazy } from '@/components/stage/lazy';
import type { Tune } from '@/lib/browser/audio/score';
import type { SourceFile } from '@/lib/engine/level';
import { playable } from '@/lib/games/pizza/playable';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { BADGE_ART } from './art/icons';
import { TITLE } from './art/title';
import { SOUNDS } from './audio/sounds';
import { TUNE as TITLE_TUNE } from './audio/tunes/title';
import { endingOf } from './endings';
import { Scene } from './scene/Scene';
import { Thumbnail } from './Thumbnail';
import { loadMaps, TUNES } from './worlds';

const recordingOf = lazy(({ text }: SourceFile): Tune => ({ ...TITLE_TUNE, recording: text }));

export const pizzaView: GameView<PizzaMap, PizzaWorld> = {
  game: playable,
  Scene,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  badgeArt: BADGE_ART,
  verdicts: { won: 'Still hot!', lost: 'The pizza has gone cold.' },
  prepare: ({ levels }) => loadMaps(levels.map(({ level }) => level)),
  thumbnail: (course) => (
    <Suspense>
      <Thumbnail course={course} />
    </Suspense>
  ),
  tune: ({ terrain: { map } }) =>
    map.own.music ? recordingOf(map.own.music) : (TUNES.peek(map.music) ?? null),
  interludeText: ({ terrain }) => terrain.map.name,
  ending: endingOf,
};
