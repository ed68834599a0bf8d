import { emit } from 'xstate';
import { boss, BOSS_LIFE, CALM, GUARDED, isTurn } from './boss';

const shimmering = boss.createStateConfig({
  tags: 'faint',
  entry: ['blink', emit({ type: 'shimmered' })],
});

/** Never walks: she turns up with a spell. The boomerang cuts it short, unless she is wary. */
export const witchChart = boss.createMachine({
  id: 'witch',
  context: CALM,
  initial: 'appearing',
  states: {
    ...BOSS_LIFE,
    fighting: {
      initial: 'stalking',
      states: {
        stalking: {
          initial: 'vanished',
          states: { vanished: { tags: 'invisible', after: { 16: 'shimmering' } }, shimmering },
          after: {
            stalkTicks: [
              { guard: isTurn(0), target: 'warning' },
              { guard: isTurn(1), target: 'warning.beckoning' },
              { guard: isTurn(2), target: 'warning.chanting' },
              { target: 'warning.cackling' },
            ],
          },
        },
        warning: {
          tags: [...GUARDED, 'telling'],
          entry: emit({ type: 'warned' }),
          exit: 'relax',
          on: {
            stunned: {
              guard: 'isUnwary',
              target: '#winded',
              actions: ['growWary', emit({ type: 'dazed' })],
            },
          },
          initial: 'muttering',
          states: {
            muttering: { after: { tellTicks: '#hexing' } },
            beckoning: { after: { tellTicks: '#summoning' } },
            chanting: { after: { tellTicks: '#whirling' } },
            cackling: { after: { tellTicks: '#flitting' } },
          },
        },
        hexing: { id: 'hexing', tags: GUARDED, entry: 'castHexes', after: { 80: '#winded' } },
        summoning: {
          id: 'summoning',
          tags: GUARDED,
          entry: ['summonBats', emit({ type: 'revealed' })],
          after: { 80: '#winded' },
        },
        whirling: {
          id: 'whirling',
          tags: GUARDED,
          initial: 'spinning',
          after: { 90: '#winded' },
          states: {
            spinning: { entry: 'spinFire', after: { 8: { target: 'spinning', reenter: true } } },
          },
        },
        flitting: {
          id: 'flitting',
          initial: 'shimmering',
          after: { 148: '#winded' },
          states: {
            shimmering: { ...shimmering, after: { 30: 'casting' } },
            casting: { tags: GUARDED, entry: 'breatheFire', after: { 20: 'shimmering' } },
          },
        },
      },
    },
  },
});
