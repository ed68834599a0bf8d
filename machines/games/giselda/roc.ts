import { emit } from 'xstate';
import { boss, bossConfig, GUARDED, OPENING } from './boss';

export const rocChart = boss.createMachine(
  bossConfig({
    id: 'roc',
    description: 'A boss on the wing. After each attack she glides, and an arrow brings her down.',
    stalking: { description: 'Circles the hero at a distance.', tags: GUARDED },
    tells: {
      ruffling: { description: 'About to throw feathers.', attack: 'moulting' },
      stooping: { description: 'About to dive.', attack: 'diving' },
      calling: { description: 'About to call her flock.', attack: 'summoning' },
    },
    attacks: {
      moulting: {
        description: 'Throws two fans of feathers.',
        tags: GUARDED,
        entry: 'fanFeathers',
        after: { 34: { actions: 'fanFeathers' }, 68: 'gliding' },
      },
      diving: {
        description: 'Dives through where the hero was.',
        tags: GUARDED,
        entry: ['aimAtHero', emit({ type: 'rose' })],
        on: { bumped: 'gliding' },
        after: { 64: 'gliding' },
      },
      summoning: {
        description: 'Summons bats, and then throws feathers.',
        tags: GUARDED,
        entry: ['summonBats', emit({ type: 'revealed' })],
        after: { 50: { actions: 'fanFeathers' }, 90: 'gliding' },
      },
      gliding: {
        ...OPENING,
        description: 'Glides round the hero with her breast bare, so he must aim ahead of her.',
        on: { outwitted: 'tumbling' },
      },
      tumbling: {
        description: 'Falls toward the hero.',
        entry: emit({ type: 'dazed' }),
        after: { 36: { target: '#winded', actions: emit({ type: 'crashed' }) } },
      },
    },
  }),
);
