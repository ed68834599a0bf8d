import type { GameView } from '@/components/stage/game-view';
import { giselda } from '@/lib/games/giselda';
import { canSpawn } from '@/lib/games/giselda/world/dungeon-map';
import type { Dungeon } from '@/lib/games/giselda/format/dungeon';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { REUNION, TITLE } from './art/title';
import { Scene } from './scene/Scene';
import { SOUNDS } from './audio/sounds';
import { Thumbnail } from './Thumbnail';
import { TITLE_TUNE, tuneFor } from './audio/tunes';

const ENDING = {
  art: REUNION,
  headline: 'Giselda is free!',
  text: 'She had already picked the lock, but she is glad of the company on the stairs.',
};

export const giseldaView: GameView<Dungeon, GiseldaWorld> = {
  game: giselda,
  Scene,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'The way is open!', lost: 'The legend ends here.' },
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: tuneFor,
  interludeText: ({ dungeonMap }) => dungeonMap.dungeon.name,
  ending: ({ room }) =>
    room.spawners.some((spawner) => canSpawn(spawner, (kind) => kind === 'witch')) ? ENDING : null,
};
