/** The calm tunes of an overworld and of the four dungeons. */

import type { Tune } from '@/lib/browser/audio/score';
import type { Look } from '@/lib/games/giselda/level/dungeon';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { lookOf } from '../art/looks';
import { drive, pulse, toll, tune } from '../audio/patterns';

const march = (root: string, fifth: string, top: string): string =>
  `${root} . ${fifth} ${fifth} ${top} . ${fifth} . `.repeat(2).trim();
const sway = (root: string, fifth: string, top: string): string =>
  `${root} - . ${fifth} - . ${top} . `.repeat(2).trim();

const [D, C, G, A, BM, F] = [
  march('D2', 'A2', 'D3'),
  march('C2', 'G2', 'C3'),
  march('G2', 'D3', 'G3'),
  march('A2', 'E3', 'A3'),
  march('B1', 'F#2', 'B2'),
  march('F#2', 'C#3', 'F#3'),
];
const CALL = ['D4 - . F#4 A4 - D5 - E5 - F#5 - - - E5 D5', 'E5 - - . C5 - G4 - C5 - D5 E5 - - . .'];

const OVERWORLD = tune(
  [
    ...CALL,
    'D5 - . B4 G4 - B4 - D5 - G5 - F#5 - E5 D5',
    'E5 - - - A4 - . A4 B4 - C#5 - E5 - . .',
    ...CALL,
    'B4 - D5 - G5 - - F#5 E5 - D5 - C#5 - E5 -',
    'D5 - - - - - . A4 D5 . D5 - - - . .',
    'F#5 - - - D5 - B4 - F#5 - G5 F#5 E5 - D5 -',
    'C#5 - - - A4 - F#4 - A4 - - B4 C#5 - . .',
    'B4 - - - G4 - B4 - D5 - E5 D5 B4 - G4 -',
    'A4 - - - F#4 - A4 - D5 - - - - - . .',
    'G5 - - - E5 - C5 - G5 - A5 G5 E5 - C5 -',
    'D5 - - - B4 - D5 - G5 - - A5 B5 - . .',
    'A5 - - G5 F#5 - E5 - F#5 - - E5 D5 - C#5 -',
    'E5 - - - - - . . A4 . B4 . C#5 . A4 .',
  ],
  [D, C, G, A, D, C, G, D, BM, F, G, D, C, G, D, A],
);

const VILLAGE = tune(
  [
    'A4 - . C5 - . F5 . E5 - . C5 - . A4 .',
    'Bb4 - . D5 - . F5 . D5 - - - - . . .',
    'G4 - . C5 - . E5 . G5 - . F5 - . E5 .',
    'F5 - . C5 - . A4 . C5 - - - - . . .',
    'D5 - . F5 - . A5 . G5 - . F5 - . D5 .',
    'C5 - . A4 - . C5 . F5 - - - - . . .',
    'G4 - . Bb4 - . D5 . C5 - . Bb4 - . G4 .',
    'F4 - - - - . . . . . . . C4 . F4 G4',
  ],
  [
    ...[sway('F2', 'C3', 'A3'), sway('Bb2', 'F3', 'D3'), sway('C3', 'G3', 'E3')],
    ...[sway('F2', 'C3', 'A3'), sway('Bb2', 'F3', 'D3'), sway('F2', 'C3', 'A3')],
    ...[sway('C3', 'G3', 'E3'), sway('F2', 'C3', 'A3')],
  ],
);

const CAVE = tune(
  [
    'B5 . . . E5 . . . . . F#5 . G5 . . .',
    '. . E5 . . . B4 . . . . . . . . .',
    'A5 . . . E5 . . . . . C5 . D5 . . .',
    '. . B4 . . . F#5 . . . . . . . . .',
  ],
  [toll('E2', 'B2'), toll('C2', 'G2'), toll('A2', 'E3'), toll('B1', 'F#2')],
);

const QUARRY = tune(
  [
    'G3 . G3 . Bb3 . C4 - . . D4 . C4 Bb3 G3 .',
    'G3 . G3 . Bb3 . C4 - . . Db4 C4 . . G5 .',
    'C4 . C4 . Eb4 . F4 - . . G4 . F4 Eb4 C4 .',
    'G3 . G3 . Bb3 . C4 - . . Db4 C4 . . G5 .',
    'D4 - . F4 A4 - . G4 F4 . D4 . F4 - . .',
    'Eb4 - . G4 Bb4 - . A4 F#4 . D4 . A3 . D5 .',
  ],
  [
    ...[drive('G2', 'D2'), drive('G2', 'D2'), drive('C2', 'G2')],
    ...[drive('G2', 'D2'), drive('D2', 'A2'), drive('Eb2', 'D2')],
  ],
);

const ROOST = tune(
  [
    'E5 A5 B5 - - . G#5 . E5 - D#5 - E5 . . .',
    'F#5 B5 C#6 - - . A5 . F#5 - D#5 - B4 . . .',
    'C#5 E5 G#5 - B5 - G#5 . A5 G#5 F#5 - E5 . C#5 .',
    'D#5 - F#5 - B5 - - - . . E6 D#6 E6 . . .',
    'A5 - E5 . C#5 . E5 . A5 - B5 - C#6 - . .',
    'B5 - F#5 . D#5 . F#5 . G#5 - - - . . B4 .',
  ],
  [
    ...[sway('A2', 'E3', 'B3'), sway('B2', 'F#3', 'D#4'), sway('C#3', 'G#3', 'E4')],
    ...[sway('B2', 'F#3', 'D#4'), sway('A2', 'E3', 'C#4'), sway('E3', 'B3', 'G#3')],
  ],
);

const HARBOUR = tune(
  [
    'G4 - C5 . C5 - Eb5 . D5 - C5 . G4 - - .',
    'F4 - Bb4 . Bb4 - D5 . C5 - Bb4 . F4 - - .',
    'Eb4 - Ab4 . C5 - Eb5 . F5 - Eb5 . C5 - Ab4 .',
    'G4 - B4 . D5 - F5 . Eb5 - D5 . B4 - - .',
    'G5 - - . Eb5 - C5 . F5 - - . D5 - Bb4 .',
    'Eb5 - C5 . D5 - B4 . C5 - - - - . . .',
  ],
  [
    ...[pulse('C2', 'G2'), pulse('Bb1', 'F2'), pulse('Ab2', 'Eb3')],
    ...[pulse('G2', 'D3'), pulse('Eb2', 'Bb2'), pulse('C2', 'G2')],
  ],
);

/** It is the overworld's call, slowed and in a minor key. */
const HOLLOW = tune(
  [
    'D4 - - - . . F4 - A4 - - - D5 - - -',
    'Eb5 - - - F5 - - - - - . . Eb5 - D5 -',
    'C#5 - - - - - . . Bb4 - - - G4 - - -',
    'G#4 - - - A4 - - - - - . . . . A5 .',
    'F5 - - - . . D5 - Bb4 - - - G#4 - - -',
    'A4 - - - Eb4 - - - C#4 - - - . . . .',
  ],
  [
    ...[toll('D2', 'A2'), toll('Eb2', 'Bb2'), toll('G2', 'C#3')],
    ...[toll('D2', 'G#2'), toll('Bb1', 'F2'), toll('A1', 'Eb2')],
  ],
);

export const TUNES_BY_LOOK: Readonly<Partial<Record<Look, Tune>>> = {
  meadow: OVERWORLD,
  forest: OVERWORLD,
  shore: OVERWORLD,
  mountain: OVERWORLD,
  marsh: OVERWORLD,
  moor: OVERWORLD,
  village: VILLAGE,
  cave: CAVE,
  quarry: QUARRY,
  roost: ROOST,
  harbour: HARBOUR,
  hollow: HOLLOW,
};

/** Only an overworld's caves have a tune of their own, so that a dungeon's is not broken by one. */
export function calmTune({ room, realm, dungeonMap }: GiseldaWorld): Tune | undefined {
  const look = lookOf(room.area);
  const isOutside = realm.isQuest && dungeonMap === realm.first;
  return look === 'cave' && !isOutside ? undefined : TUNES_BY_LOOK[look];
}
