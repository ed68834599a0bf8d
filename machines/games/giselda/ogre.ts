import { emit } from 'xstate';
import { boss, BOSS_LIFE, CALM, GUARDED, isTurn } from './boss';

export const LEAP_TICKS = 50;

/** Throws his weight about: he charges, and then learns to leap on the hero and scatter rocks. */
export const ogreChart = boss.createMachine({
  id: 'ogre',
  context: CALM,
  initial: 'appearing',
  states: {
    ...BOSS_LIFE,
    fighting: {
      initial: 'stalking',
      states: {
        stalking: {
          tags: GUARDED,
          after: {
            stalkTicks: [{ guard: isTurn(0), target: 'warning' }, { target: 'warning.crouching' }],
          },
        },
        warning: {
          tags: [...GUARDED, 'telling'],
          entry: emit({ type: 'warned' }),
          initial: 'pawing',
          states: {
            pawing: { after: { tellTicks: '#charging' } },
            crouching: { after: { tellTicks: '#leaping' } },
          },
        },
        charging: {
          id: 'charging',
          tags: GUARDED,
          entry: 'aimAtHero',
          on: { bumped: { target: '#winded', actions: emit({ type: 'crashed' }) } },
          after: { 64: '#winded' },
        },
        leaping: {
          id: 'leaping',
          entry: ['aimAtHero', emit({ type: 'rose' })],
          after: { [LEAP_TICKS]: 'quaking' },
        },
        quaking: {
          tags: GUARDED,
          entry: ['scatterRocks', emit({ type: 'crashed' })],
          after: { 24: '#winded' },
        },
      },
    },
  },
});
