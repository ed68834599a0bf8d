import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Kind, RaiderBreed } from '@/lib/games/invaders/format/raid';
import { INK } from '../art/ink';
import { phosphor } from '../art/phosphor';
import { loop, mapPixels, sheet, type Pose, type Stencil } from '../art/stencil';

/** Each kind has its own outline as well as its colour: wings, a spike, a round shell. */
export const KIND_COLOURS: Readonly<Record<Kind, string>> = {
  moth: INK.yellow,
  wasp: INK.blue,
  beetle: INK.pink,
};

/** Two frames at rest, and then two in a swoop. */
const SHEETS: Readonly<Record<Kind | 'warden', Stencil[]>> = {
  moth: sheet(`
    ##..#..#..## ....#..#.... ###......### ............
    ###..##..### .##..##..##. ####.##.#### ...#.##.#...
    ####.oo.#### ####.oo.#### #+###oo###+# ..###oo###..
    #++######++# #++######++# .##########. .##########.
    #++######++# #++######++# ..########.. .#+######+#.
    .##########. .##########. ...######... .##.####.##.
    ..###..###.. .####..####. ..##.##.##.. .#...##...#.
    .####..####. .###....###. ..#..##..#.. .....##.....
    .###....###. ..#......#.. ....#..#.... ....#..#....
    ..#......#.. ............ ...#....#... ...#....#...`),
  wasp: sheet(`
    +...####...+ ....####.... +..+.##.+..+ .+...##...+.
    ++.#o##o#.++ ...#o##o#... ++..####..++ .++.####.++.
    +++######+++ ...######... .++.#..#.++. ..+.#..#.+..
    .+++.##.+++. +++++##+++++ ..++####++.. ..++####++..
    ....####.... ++..####..++ ...+.##.+... ...+.##.+...
    ...#....#... ...#....#... ...######... ...######...
    ...######... ...######... ...#o##o#... ...#o##o#...
    ....#..#.... ....#..#.... ....####.... ....####....
    .....##..... .....##..... .....oo..... .....oo.....
    .....oo..... .....oo..... .....oo..... .....oo.....`),
  beetle: sheet(`
    ...######... ...######... +..######..+ ...######...
    ..####+###.. ..####+###.. ++###..###++ .+###..###+.
    .##o##+####. .##o##+####. .#o##..####. +#o##..####+
    .#o###+####. .#o###+####. .####++####. +####++####+
    ######+##### .#####+####. .###++++###. .###++++###.
    .#####+####. ######+##### ..##++++##.. ..##++++##..
    #.########.# ..########.. ...######... ...######...
    ...#o##o#... .#.#o##o#.#. ...#o##o#... ...#o##o#...
    ...#....#... ...#....#... ..##....##.. ...#....#...
    ....#..#.... ...#....#... ..#......#.. ....#..#....`),
  warden: sheet(`
    ..#......#.. ...#....#... =.#......#.= =..#....#..=
    ..########.. ..########.. =.########.= =.########.=
    .##oo##oo##. .##oo##oo##. =##########= =##########=
    ..########.. ..########.. ==########== ==########==
    =..........= =..........= ==#oo##oo#== ==#oo##oo#==
    ============ ============ =.########.= =.########.=
    ==oo======== ========oo== ...######... ...######...
    .==========. .==========. ...#.##.#... ...#.##.#...
    ..========.. ..========.. ...#....#... ....#..#....
    ....====.... ....====.... ............ ............`),
};

const heat = (frame: Stencil): Stencil =>
  mapPixels(frame, (pixel, _, y) => (pixel === '#' && y > 4 ? 'o' : pixel));

export type RaiderPoses = Readonly<
  Record<'entering' | 'joining' | 'ranked' | 'stirring' | 'shuddering' | 'diving', Pose>
>;

/** By the state of a raider that is on the field. */
export const raiderPoses = lazy((look: Kind | 'warden'): RaiderPoses => {
  const [resting, swooping] = [SHEETS[look].slice(0, 2), SHEETS[look].slice(2)];
  return {
    entering: loop(7, swooping),
    joining: loop(7, resting),
    ranked: loop(24, resting),
    stirring: loop(6, resting),
    shuddering: loop(12, resting.map(heat)),
    diving: loop(5, swooping),
  };
});

/** The corners round a mimic. They close in when it is about to change. */
export const MIMIC_FRAMES = sheet(`
  ooo..........ooo ................
  o..............o .oooo......oooo.
  o..............o .o............o.
  ................ .o............o.
  ................ .o............o.
  ................ ................
  ................ ................
  ................ ................
  ................ ................
  ................ .o............o.
  ................ .o............o.
  o..............o .o............o.
  o..............o .oooo......oooo.
  ooo..........ooo ................`);

/** A raider at rest, as the editor and the HUD show it. A mimic is a moth inside its corners. */
export const portraitOf = lazy((name: RaiderBreed['name']): Art => {
  const look = name === 'mimic' ? 'moth' : name;
  const [body = []] = SHEETS[look];
  const framed = mapPixels(MIMIC_FRAMES[0] ?? [], (pixel, x, y) => body[y - 2]?.[x - 2] ?? pixel);
  return phosphor(
    name === 'mimic' ? framed : body,
    look === 'warden' ? INK.orange : KIND_COLOURS[look],
  );
});
