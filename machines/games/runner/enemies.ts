import { emit, setup } from 'xstate';
import type { EnemyEvent } from './events';

/** The three enemies of house rules. One that is `harmful` catches the runner by touch. */
const enemy = setup({
  types: {
    events: {} as { type: EnemyEvent | 'blocked' },
    tags: {} as 'harmful',
  },
});

/** The states that all three share. Each chart adds its own `roaming`. */
const sharedStates = {
  arriving: { description: 'Appears from a gift, still harmless.', after: { 60: 'roaming' } },
  falling: {
    description: 'Falls until it lands or drops into a hole.',
    tags: 'harmful',
    on: { landed: 'roaming', trapped: 'held' },
  },
  held: enemy.createStateConfig({
    description: 'Trapped in a hole, and harmless.',
    entry: emit({ type: 'trapped' }),
  }),
  lifted: { description: 'Pushed up by a hole that is closing.', on: { freed: 'roaming' } },
} as const;

const common = {
  initial: 'roaming',
  on: { summoned: '.arriving', raised: '.lifted' },
} as const;
const afoot = { tags: 'harmful', on: { lostFooting: 'falling', trapped: 'held' } } as const;

export const patrollerChart = enemy.createMachine({
  id: 'patroller',
  description: 'Paces its floor. It turns at a wall, an edge or a hole.',
  ...common,
  states: {
    ...sharedStates,
    roaming: {
      description: 'On the move. It catches the runner by touch.',
      ...afoot,
      initial: 'pacingRight',
      states: {
        pacingRight: { description: 'Walks right.', on: { blocked: 'pacingLeft' } },
        pacingLeft: { description: 'Walks left.', on: { blocked: 'pacingRight' } },
      },
    },
  },
});

export const wandererChart = enemy.createMachine({
  id: 'wanderer',
  description: 'Walks at random.',
  ...common,
  states: {
    ...sharedStates,
    roaming: {
      description: 'On the move. It catches the runner by touch.',
      ...afoot,
      initial: 'strolling',
      states: {
        strolling: {
          description: 'Picks a direction at each cell.',
          after: { 200: 'dithering' },
          on: { blocked: 'dithering' },
        },
        dithering: { description: 'Stands still for a moment.', after: { 30: 'strolling' } },
      },
    },
  },
});

export const hunterChart = enemy.createMachine({
  id: 'hunter',
  description: 'Chases the runner, and takes no account of holes.',
  ...common,
  states: {
    ...sharedStates,
    roaming: {
      description: 'On the move. It catches the runner by touch.',
      ...afoot,
      initial: 'chasing',
      states: {
        chasing: {
          description: 'Follows the shortest route to the runner.',
          on: { lostRoute: 'lurking' },
        },
        lurking: {
          description: 'Has no route, so it edges nearer.',
          on: { foundRoute: 'chasing' },
        },
      },
    },
  },
});
