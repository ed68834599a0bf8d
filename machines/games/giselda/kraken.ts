import { emit } from 'xstate';
import { boss, bossConfig, GUARDED, OPENING } from './boss';

export const krakenChart = boss.createMachine(
  bossConfig({
    id: 'kraken',
    description: 'A boss in the water. After each attack the grapple can haul it ashore.',
    stalking: {
      description: 'Dives, and comes up somewhere else.',
      initial: 'submerged',
      states: {
        submerged: {
          description: 'Under the water, out of reach.',
          tags: 'invisible',
          after: { 20: 'surfacing' },
        },
        surfacing: {
          description: 'Rises at a new place.',
          tags: 'faint',
          entry: ['surface', emit({ type: 'shimmered' })],
        },
      },
    },
    tells: {
      swelling: { description: 'About to spit a jet of ink.', attack: 'squirting' },
      churning: { description: 'About to spray rings of ink.', attack: 'spraying' },
      coiling: { description: 'About to ram the hero.', attack: 'charging' },
    },
    attacks: {
      squirting: {
        description: 'Aims a jet of ink at the hero.',
        tags: GUARDED,
        initial: 'spitting',
        after: { 80: 'flailing' },
        states: {
          spitting: {
            description: 'Spits one blot of the jet.',
            entry: 'spitInk',
            after: { 14: { target: 'spitting', reenter: true } },
          },
        },
      },
      spraying: {
        description: 'Sprays two rings of ink.',
        tags: GUARDED,
        entry: 'sprayInk',
        after: { 44: { actions: 'sprayInk' }, 88: 'flailing' },
      },
      charging: {
        description: 'Surges at where the hero was, and sprays ink where it stops.',
        tags: GUARDED,
        entry: ['aimAtHero', emit({ type: 'rose' })],
        after: { 56: { target: 'flailing', actions: 'sprayInk' } },
      },
      flailing: {
        ...OPENING,
        description: 'Backs away with a tentacle raised, which the hook can catch.',
        on: { outwitted: 'tumbling' },
      },
      tumbling: {
        description: 'Is hauled to the hero.',
        entry: emit({ type: 'dazed' }),
        after: { 36: { target: '#winded', actions: emit({ type: 'crashed' }) } },
      },
    },
  }),
);
