import type { GameView } from '@/components/stage/game-view';
import { playable } from '@/lib/games/giselda/playable';
import { canSpawn } from '@/lib/games/giselda/world/dungeon-map';
import type { Dungeon } from '@/lib/games/giselda/level/dungeon';
import type { MonsterKind } from '@/lib/games/giselda/level/bestiary';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { REUNION, TITLE } from './art/title';
import { loadQuestView, loadedQuestView } from './quest-view';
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
  game: playable,
  Scene,
  title: TITLE,
  titleTune: TITLE_TUNE,
  sounds: SOUNDS,
  verdicts: { won: 'The way is open!', lost: 'The legend ends here.' },
  prepare: loadQuestView,
  thumbnail: (course) => <Thumbnail course={course} />,
  tune: tuneFor,
  interludeText: ({ dungeonMap }) => dungeonMap.dungeon.name,
  outroMs: ({ realm, outcome }) =>
    realm.isQuest && outcome === 'won' ? loadedQuestView()?.DAWN_MS : undefined,
  ending(world) {
    if (world.realm.isQuest) return loadedQuestView()?.endingOf(world) ?? null;
    const isWitch = (kind: MonsterKind): boolean => kind === 'witch';
    return world.room.spawners.some((spawner) => canSpawn(spawner, isWitch)) ? ENDING : null;
  },
};
