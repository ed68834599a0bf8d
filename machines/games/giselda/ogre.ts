import { emit } from 'xstate';
import { boss, bossConfig, GUARDED } from './boss';

export const LEAP_TICKS = 50;

export const ogreChart = boss.createMachine(
  bossConfig({
    id: 'ogre',
    description: 'A boss who charges, and later also leaps at the hero and scatters rocks.',
    stalking: { description: 'Walks toward the hero.', tags: GUARDED },
    tells: {
      pawing: { description: 'About to charge.', attack: 'charging' },
      crouching: { description: 'About to leap.', attack: 'leaping' },
    },
    attacks: {
      charging: {
        description: 'Runs at where the hero was.',
        tags: GUARDED,
        entry: 'aimAtHero',
        on: { bumped: { target: '#winded', actions: emit({ type: 'crashed' }) } },
        after: { 64: '#winded' },
      },
      leaping: {
        description: 'In the air, heading for where the hero was.',
        entry: ['aimAtHero', emit({ type: 'rose' })],
        after: { [LEAP_TICKS]: 'quaking' },
      },
      quaking: {
        description: 'Lands, and scatters rocks in eight directions.',
        tags: GUARDED,
        entry: ['scatterRocks', emit({ type: 'crashed' })],
        after: { 24: '#winded' },
      },
    },
  }),
);
