import { emit } from 'xstate';
import { boss, bossConfig, GUARDED } from './boss';

export const FLIGHT_TICKS = 150;

export const dragonChart = boss.createMachine(
  bossConfig({
    id: 'dragon',
    description: 'A boss who keeps her distance and attacks with fire.',
    stalking: { description: 'Circles the hero at a distance.', tags: GUARDED },
    tells: {
      inhaling: { description: 'About to breathe fire.', attack: 'breathing' },
      crouching: { description: 'About to take off.', attack: 'aloft' },
      glowing: { description: 'About to spit a jet of fire.', attack: 'scorching' },
    },
    attacks: {
      breathing: {
        description: 'Breathes two fans of fire.',
        tags: GUARDED,
        entry: 'breatheFire',
        after: { 26: { actions: 'breatheFire' }, 52: '#winded' },
      },
      aloft: {
        description: 'In the air, out of reach.',
        entry: emit({ type: 'rose' }),
        initial: 'soaring',
        after: { [FLIGHT_TICKS]: { target: '#winded', actions: emit({ type: 'crashed' }) } },
        states: {
          soaring: {
            description: 'Flies after the hero, dropping embers.',
            after: { 13: { target: 'soaring', reenter: true, actions: 'dropEmber' } },
          },
        },
      },
      scorching: {
        description: 'Aims a jet of fire at the hero.',
        tags: GUARDED,
        initial: 'spitting',
        after: { 96: '#winded' },
        states: {
          spitting: {
            description: 'Spits one flame of the jet.',
            entry: 'castFire',
            after: { 7: { target: 'spitting', reenter: true } },
          },
        },
      },
    },
  }),
);
