import { emit } from 'xstate';
import { boss, BOSS_LIFE, CALM, GUARDED, isTurn } from './boss';

export const FLIGHT_TICKS = 150;

/** Keeps her distance. She breathes fans of fire, sows embers from the air, and spits a jet. */
export const dragonChart = boss.createMachine({
  id: 'dragon',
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
            stalkTicks: [
              { guard: isTurn(0), target: 'warning' },
              { guard: isTurn(1), target: 'warning.crouching' },
              { target: 'warning.glowing' },
            ],
          },
        },
        warning: {
          tags: [...GUARDED, 'telling'],
          entry: emit({ type: 'warned' }),
          initial: 'inhaling',
          states: {
            inhaling: { after: { tellTicks: '#breathing' } },
            crouching: { after: { tellTicks: '#aloft' } },
            glowing: { after: { tellTicks: '#scorching' } },
          },
        },
        breathing: {
          id: 'breathing',
          tags: GUARDED,
          entry: 'breatheFire',
          after: { 26: { actions: 'breatheFire' }, 52: '#winded' },
        },
        aloft: {
          id: 'aloft',
          entry: emit({ type: 'rose' }),
          initial: 'soaring',
          after: { [FLIGHT_TICKS]: { target: '#winded', actions: emit({ type: 'crashed' }) } },
          states: {
            soaring: { after: { 13: { target: 'soaring', reenter: true, actions: 'dropEmber' } } },
          },
        },
        scorching: {
          id: 'scorching',
          tags: GUARDED,
          initial: 'spitting',
          after: { 96: '#winded' },
          states: {
            spitting: { entry: 'castFire', after: { 7: { target: 'spitting', reenter: true } } },
          },
        },
      },
    },
  },
});
