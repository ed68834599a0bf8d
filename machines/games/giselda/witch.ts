import { emit } from 'xstate';
import { boss, bossConfig, GUARDED } from './boss';

const shimmering = boss.createStateConfig({
  description: 'Fades in at a new place.',
  tags: 'faint',
  entry: ['blink', emit({ type: 'shimmered' })],
});

export const witchChart = boss.createMachine(
  bossConfig({
    id: 'witch',
    description: 'A boss who teleports and casts spells. The boomerang can interrupt a spell.',
    stalking: {
      description: 'Teleports.',
      initial: 'vanished',
      states: {
        vanished: {
          description: 'Invisible and out of reach.',
          tags: 'invisible',
          after: { 16: 'shimmering' },
        },
        shimmering,
      },
    },
    tells: {
      muttering: { description: 'About to cast hexes.', attack: 'hexing' },
      beckoning: { description: 'About to summon bats.', attack: 'summoning' },
      chanting: { description: 'About to cast a spiral of fire.', attack: 'whirling' },
      cackling: { description: 'About to attack from place after place.', attack: 'flitting' },
    },
    warning: {
      exit: 'relax',
      on: {
        stunned: {
          guard: 'isUnwary',
          target: '#winded',
          actions: ['growWary', emit({ type: 'dazed' })],
        },
      },
    },
    attacks: {
      hexing: {
        description: 'Casts three hexes that follow the hero.',
        tags: GUARDED,
        entry: 'castHexes',
        after: { 80: '#winded' },
      },
      summoning: {
        description: 'Summons bats.',
        tags: GUARDED,
        entry: ['summonBats', emit({ type: 'revealed' })],
        after: { 80: '#winded' },
      },
      whirling: {
        description: 'Casts a spiral of fire.',
        tags: GUARDED,
        initial: 'spinning',
        after: { 90: '#winded' },
        states: {
          spinning: {
            description: 'Casts two flames in opposite directions.',
            entry: 'spinFire',
            after: { 8: { target: 'spinning', reenter: true } },
          },
        },
      },
      flitting: {
        description: 'Teleports and attacks, three times over.',
        initial: 'shimmering',
        after: { 148: '#winded' },
        states: {
          shimmering: { ...shimmering, after: { 30: 'casting' } },
          casting: {
            description: 'Casts a fan of fire.',
            tags: GUARDED,
            entry: 'breatheFire',
            after: { 20: 'shimmering' },
          },
        },
      },
    },
  }),
);
