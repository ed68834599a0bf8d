/** Plans a raid: one idea is taught and tested, a second twists it, and the last waves have both. */

import { pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import { SKIES, type Sky } from '../format/level';
import { PATHS, WEAPONS, type BossName } from '../format/raid';
import { assemble, EMBLEMS, escortOf, painted, PARADES, sizeOf, type Picture } from './formations';
import { IDEAS, type Idea } from './ideas';

type Role = 'teach' | 'test' | 'twist' | 'combine' | 'emblem' | 'bonus' | 'boss';

/** The waves of each difficulty, as some orders to choose from. */
const PLANS: readonly (readonly string[])[] = [
  ['teach test emblem twist combine', 'teach emblem test twist combine'],
  ['teach test twist emblem combine', 'teach test bonus twist combine'],
  ['teach test twist bonus emblem combine', 'teach test emblem twist combine combine'],
  ['teach test twist combine boss', 'teach test twist emblem combine combine'],
  ['teach test twist emblem combine boss', 'teach test emblem twist bonus combine combine'],
  ['emblem test twist bonus combine combine boss', 'test emblem twist test combine combine boss'],
  ['emblem test twist combine bonus combine boss', 'test twist emblem test combine combine boss'],
];

const SKY_WORDS: Readonly<Record<Sky, readonly string[]>> = {
  dusk: ['Amber', 'Evening', 'Copper', 'Twilight'],
  night: ['Midnight', 'Silent', 'Starlit', 'Sable'],
  storm: ['Thunder', 'Iron', 'Howling', 'Leaden'],
  eclipse: ['Shadow', 'Hollow', 'Black', 'Veiled'],
  fire: ['Ember', 'Crimson', 'Burning', 'Cinder'],
  aurora: ['Polar', 'Emerald', 'Frozen', 'Northern'],
  rift: ['Violet', 'Broken', 'Far', 'Warped'],
};

/** A raid with a boss shows its hint as the boss comes. */
const BOSS_HINTS: Readonly<Record<BossName, string>> = {
  crab: 'HIT A CLAW AS IT DRAWS BACK',
  serpent: 'BREAK THE TAIL TO BARE THE HEAD',
};

/** How many assemblies are weighed for each wave. */
const CANDIDATES = 5;

interface Theme {
  readonly main: Idea;
  readonly second: Idea;
  readonly boss: BossName;
  /** Those not yet used. */
  readonly emblems: Picture[];
}

function kindsFor(dice: RandomState, { lead }: Idea): string {
  const kinds = shuffled(dice, ['M', 'W', 'B']);
  return [lead ?? '', ...kinds.filter((kind) => kind !== lead)].join('');
}

/** A wave's words after its path, and its picture, which has about `size` raiders. */
function designWave(dice: RandomState, theme: Theme, role: Role, size: number): [string, Picture] {
  const { main, second } = theme;
  const kinds = kindsFor(dice, role === 'twist' ? second : main);
  const nearest = (make: () => Picture): Picture => {
    const error = (picture: Picture): number => Math.abs(sizeOf(picture) - size);
    const candidates = Array.from({ length: CANDIDATES }, make);
    return painted(
      candidates.reduce((a, b) => (error(b) < error(a) ? b : a)),
      kinds,
    );
  };
  const built = (middle: Idea, wings: Idea): Picture =>
    nearest(() => assemble(dice, middle.motif, wings.motif));
  switch (role) {
    case 'teach':
    case 'test':
      return [main.reform ?? '', built(main, main)];
    case 'twist':
      return [second.reform ?? '', built(second, second)];
    case 'combine':
      return roll(dice, 2)
        ? [second.reform ?? main.reform ?? '', built(second, main)]
        : [main.reform ?? second.reform ?? '', built(main, second)];
    case 'emblem':
      return ['', painted(theme.emblems.pop() ?? [], kinds)];
    case 'bonus':
      return ['bonus', painted(pick(dice, PARADES), kinds)];
    case 'boss':
      // The serpent winds through the rows where an escort would be.
      if (theme.boss === 'serpent') return [theme.boss, []];
      return [theme.boss, painted(escortOf(dice, main.motif), kinds)];
  }
}

export interface RaidText {
  readonly header: Readonly<Record<string, string>>;
  readonly waves: string;
}

export function designRaid(dice: RandomState, difficulty: number): RaidText {
  const known = IDEAS.filter(({ from }) => from <= difficulty);
  const main = pick(dice, known);
  const others = known.filter(({ motif }) => motif !== main.motif);
  const boss = difficulty >= 5 && roll(dice, 2) ? 'serpent' : 'crab';
  const theme: Theme = { main, second: pick(dice, others), boss, emblems: shuffled(dice, EMBLEMS) };
  const roles = pick(dice, PLANS[difficulty - 1] ?? []).split(' ') as Role[];
  const paths = shuffled(dice, PATHS);
  const waves = roles.map((role, at) => {
    const size = (role === 'teach' ? 10 : 14) + difficulty + at;
    const [word, picture] = designWave(dice, theme, role, size);
    return [`wave: ${paths[at % paths.length]} ${word}`.trim(), ...picture].join('\n');
  });

  const sky = pick(dice, SKIES);
  const taught = [main.weapon, theme.second.weapon];
  const ending = roles.includes('boss') ? ` The ${boss} comes last.` : '';
  const header = {
    name: `${pick(dice, SKY_WORDS[sky])} ${pick(dice, main.nouns)}`,
    about: `${main.opening}, and later ${theme.second.twist}.${ending}`,
    hint: roles.includes('boss') ? BOSS_HINTS[boss] : main.hint,
    sky,
    weapons: WEAPONS.filter((each) => difficulty >= 5 || taught.includes(each)).join(' '),
    bombs: `${44 + 8 * difficulty}`,
    dives: `${54 + 7 * difficulty}`,
  };
  return { header, waves: waves.join('\n\n') };
}
