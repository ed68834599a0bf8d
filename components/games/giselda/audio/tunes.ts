import type { Tune } from '@/lib/browser/audio/score';
import { stateOf } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import type { Look } from '@/lib/games/giselda/level/dungeon';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import type { musicChart } from '@/machines/games/giselda/music';
import { lookOf } from '../art/looks';
import { loadedQuestView } from '../quest-view';
import { drive, pulse, toll, tune } from './patterns';

export const TITLE_TUNE = tune(
  [
    'D4 - - A4 D5 - - - C5 - A4 - G4 - A4 -',
    'F4 - - G4 A4 - C5 - G4 - - - - - . .',
    'D4 - - A4 D5 - - - E5 - F5 - E5 - C5 -',
    'D5 - - C5 A4 - C5 - D5 - - - - - . .',
  ],
  [pulse('D2', 'A2'), pulse('F2', 'C3'), pulse('Bb2', 'F3'), pulse('D2', 'A2')],
);

const OUTDOORS = tune(
  [
    'G4 - B4 . D5 - B4 . C5 . E5 . D5 - - .',
    'C5 - A4 . F#4 - A4 . B4 . G4 . D4 - - .',
    'E4 - G4 . C5 - E5 . D5 . B4 . G4 - B4 .',
    'A4 - C5 . B4 - A4 . G4 - - - . . . .',
  ],
  [pulse('G2', 'D3'), pulse('D2', 'A2'), pulse('C3', 'G3'), pulse('G2', 'D3')],
);

const INDOORS = tune(
  [
    'A4 . E4 . A4 B4 C5 . B4 . E4 . . . . .',
    'A4 . F4 . A4 C5 D5 . C5 . A4 . . . . .',
    'G4 . D4 . G4 B4 D5 . F5 - E5 . D5 . B4 .',
    'C5 - B4 . A4 . G#4 . E4 - - - . . . .',
  ],
  [toll('A2', 'E3'), toll('F2', 'C3'), toll('G2', 'D3'), toll('E2', 'B2')],
);

const BATTLE = tune(
  ['E4 . E4 G4 . E4 Bb4 A4 . G4 E4 . D4 . E4 .', 'E4 . E4 G4 . E4 B4 D5 . B4 Bb4 . A4 . G4 .'],
  [drive('E2', 'G2'), drive('C2', 'D2')],
);

const DUEL = tune(
  ['C5 - . C5 Db5 - . C5 G4 . Ab4 . G4 . F#4 .', 'C5 - . C5 Eb5 - . D5 Db5 . C5 . B4 - - .'],
  [drive('C2', 'Db2'), drive('Ab2', 'G2')],
);

const FRENZY = tune(
  [
    'D5 A4 Eb5 A4 D5 A4 F5 A4 D5 A4 Eb5 A4 Ab5 G5 F5 Eb5',
    'D5 A4 Eb5 A4 D5 A4 F5 A4 Bb4 B4 C5 C#5 D5 . D5 .',
  ],
  [drive('D2', 'Eb2'), drive('Bb2', 'A2')],
);

export const TUNES: ByState<typeof musicChart, Tune> = {
  exploring: INDOORS,
  battle: BATTLE,
  duel: DUEL,
  frenzy: FRENZY,
};

const OPEN_AIR: readonly Look[] = ['garden'];

/** The tune for the state of the music's chart. When all is calm, the area's look chooses. */
export function tuneFor(world: GiseldaWorld): Tune | null {
  const playing = TUNES[stateOf(world.music)] ?? null;
  if (playing !== INDOORS) return playing;
  const look = lookOf(world.room.area);
  return loadedQuestView()?.calmTune(world) ?? (OPEN_AIR.includes(look) ? OUTDOORS : INDOORS);
}
